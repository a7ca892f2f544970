"""Who is the same person as whom. Every rule about a second person, or one's own job, asks here.

A provider's subject is certain, and a name is not. So an equal name is enough to refuse someone,
and never enough to give them a right that belongs to a subject.
"""

from collections.abc import Iterable, Sequence

from ladder_core.states import Decision, Role
from models.audit.events import Actor, Identity, person

# Who decided, and what. It is None for an approval that added nobody to those who had approved.
Decided = tuple[Actor, str | None]


def may_be_the_same(one: Actor, other: Actor) -> bool:
    """Whether two actors count as one, where a second person is needed."""
    has_one_subject = one.identity is not None and one.identity == other.identity
    return has_one_subject or person(one.name) == person(other.name)


def are_one_in_every_release(one: Actor, other: Actor) -> bool:
    """The rule that recorded decisions are held to. Release 1.2 told namesakes apart by subject."""
    if one.identity and other.identity:
        return one.identity == other.identity
    return person(one.name) == person(other.name)


def key_of(actor: Actor) -> Identity | str:
    """What a person's decisions are kept under. Only their own later decision replaces one."""
    return actor.identity or person(actor.name)


def may_steer(actor: Actor, owner: Actor) -> bool:
    """Whether someone may cancel, retry or withdraw what `owner` asked for."""
    if not actor.authenticated or Role.ADMIN in actor.roles:  # direct use has no roles to limit it
        return True
    return (actor.identity or actor.name) == (owner.identity or owner.name)


def count_approvers(decisions: Sequence[Decided]) -> int:
    """Count the people whose latest decision is an approval, and who are surely different."""
    latest = {key_of(actor): decision for actor, decision in decisions}
    approvers = {key for key, decision in latest.items() if decision == Decision.APPROVE}
    signed_on = (actor for actor, _ in decisions if actor.identity in approvers)
    return len(approvers - {person(actor.name) for actor in signed_on})


def names_of(actors: Iterable[Actor]) -> list[str]:
    """Name each person once, by the last name that they used."""
    return list({key_of(actor): actor.name for actor in actors}.values())
