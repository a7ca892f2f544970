"""The worker, except that its first connection to Redis never asks for a message."""

from kombu.transport.redis import Channel

from worker.celery import app

__all__ = ["app"]

channels = []


def ask(self, ask=Channel._brpop_start):
    channels[:] = channels or [self]
    if self is not channels[0]:
        ask(self)


Channel._brpop_start = ask
