"""The peer that most would write first: one Celery task and one ORM row for each pair."""

import os
from functools import cache
from pathlib import Path

import networkx
import sqlalchemy as sa
from celery import Celery
from sqlalchemy.orm import DeclarativeBase, Mapped, Session, mapped_column

from benchmarks.catalogues import Catalogue

app = Celery("plain", broker=os.environ.get("LADDER_BROKER_URL"), set_as_current=False)
app.conf.task_ignore_result = True


class Base(DeclarativeBase):
    pass


class Answer(Base):
    __tablename__ = "answers"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    chain: Mapped[list[str]] = mapped_column(sa.JSON)


@cache
def engine():
    return sa.create_engine(os.environ["LADDER_DATABASE_URL"].replace(":", "+psycopg:", 1))


@cache
def graph(path):
    return Catalogue("", Path(path).read_text().split()).networkx()


@app.task(name="empty")
def store(number, chain=()):
    with Session(engine()) as session, session.begin():
        session.add(Answer(id=number, chain=list(chain)))


@app.task(name="solve")
def solve(number, catalogue, old, new):
    store(number, networkx.bidirectional_shortest_path(graph(catalogue), old, new))
