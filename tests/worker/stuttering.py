"""The worker, except that it publishes every message twice."""

from worker.broker import Broker
from worker.celery import app

__all__ = ["app"]


def publish(self, chunks, publish=Broker.publish):
    return publish(self, [chunk for chunk in chunks for _ in range(2)])


Broker.publish = publish
