"""What would mend a plan's rows, for each of the ways in which they can be wrong."""

from typing import NamedTuple

from ladder.console.situation import Action, Situation
from ladder_core.phrases import counted, plural


class Advice(NamedTuple):
    text: str
    actions: tuple[Action, ...] = ()


SAME_CODES = Advice(
    "Each row's new code is its old one. See whether the codes were read from the right columns, "
    "and replan with the right file.",
    (Action.CORRECT,),
)


def advice_on_rows(job: Situation) -> list[Advice]:
    """Say what would give the rows a chain. Errors come first, as they must not be bridged."""
    on_the_catalogue = _on_the_catalogue(job)
    if on_the_catalogue and job.causes.seem_foreign:
        return [on_the_catalogue]  # nothing that was worked out on this catalogue counts
    mistyped = job.malformed + (0 if on_the_catalogue else job.unknown_new)
    advice = (
        on_the_catalogue,
        _on_errors(job, mistyped),
        _on_old_codes(job),
        _on_the_bridge(job),
        _on_the_rules(job),
    )
    return [one for one in advice if one]


def advice_on_splits(job: Situation) -> Advice | None:
    if not job.splits:
        return None
    text = (
        f"{counted(job.splits, 'old code', 'is', 'are')} sent to several new ones, as the findings "
        "show. If that is a slip, correct the file and replan with it. If it is meant, the runbook "
        "will need a file that assigns each of those accounts its new code."
    )
    return Advice(text, (Action.CORRECT,))


def advice_on_removed_codes(job: Situation) -> Advice | None:
    if not job.removed:
        return None
    text = (
        f"{counted(job.removed, 'registered old code', 'is', 'are')} no longer in the plan, so "
        "accounts there would stay. If that is a slip, correct the file and replan."
    )
    return Advice(text, (Action.CORRECT,))


def _on_the_catalogue(job: Situation) -> Advice | None:
    if version := job.causes.fitting_version:
        text = (
            f"{counted(job.unknown_new, 'row', 'has', 'have')} a new code that the job's catalogue "
            f"lacks, but {version} has such codes. If that is the one you meant, replan on it."
        )
        return Advice(text, (Action.CHANGE_VERSION,))
    if job.causes.seem_foreign:
        text = (
            "Most rows have neither code in the job's catalogue, so it may be the wrong one. Have "
            "an admin import the right one, and replan on that. If it is right, see whether the "
            "codes were read from the right columns."
        )
        return Advice(text, (Action.REPLAN,))
    return None


def _on_errors(job: Situation, mistyped: int) -> Advice | None:
    if not mistyped:
        return None
    rows = counted(mistyped, "row", "has", "have")
    text = f"{rows} an error in a code. Correct the file, and replan with it."
    if mistyped > job.malformed:
        text += " If a new code is right, have an admin register it first."
    return Advice(text, (Action.CORRECT,))


def _on_old_codes(job: Situation) -> Advice | None:
    if job.unknown_old:
        rows = counted(job.unknown_old, "row", "starts", "start")
        text = (
            f"{rows} from a code that is not registered, which the job's rules forbid. Correct any "
            "typing error and replan with that file. For a retired code, replan without that rule."
        )
        return Advice(text, (Action.CORRECT, Action.UNREGISTERED))
    if rows_in_doubt := job.causes.unregistered_old:
        text = (
            f"{rows_in_doubt} Correct any typing error, and replan with that file. If such a code "
            "is retired and not mistyped, its row needs a bridge."
        )
        return Advice(text, (Action.CORRECT, Action.UNREGISTERED, Action.BRIDGE))
    return None


def _on_the_bridge(job: Situation) -> Advice | None:
    if job.bridge == "registered":
        text = "The latest version has the codes that were missing. Replan on it."
        return Advice(text, (Action.REPLAN,))
    if job.bridge == "proposed":
        text = "Have an admin register the bridge's codes, and then replan."
        return Advice(text, (Action.REGISTER,))
    if job.bridge == "pending":
        return Advice("Wait for the bridge, which is being worked out.", (Action.BRIDGE,))
    if job.bridge == "too_short":
        text = "No bridge was found within so few steps. Propose one with more, or with no limit."
        return Advice(text, (Action.BRIDGE,))
    if job.bridge == "useless" and job.no_chain:
        text = (
            f"No bridge connects {plural(job.no_chain, 'row')} under the job's rules. Replan with "
            "other new codes, or with other rules."
        )
        return Advice(text, (Action.REPLAN,))
    if job.bridge == "none" and job.causes.unconnected:
        rows = counted(job.causes.unconnected, "row", "needs", "need")
        if later := job.causes.later_version:
            text = f"{rows} more registered codes, and {later} has more. Replan on it first."
            return Advice(text, (Action.REPLAN, Action.BRIDGE))
        text = f"{rows} more registered codes. Propose a bridge to find out which."
        return Advice(text, (Action.BRIDGE,))
    return None


def _on_the_rules(job: Situation) -> Advice | None:
    if not job.blocked:
        return None
    blocked = f"{counted(job.blocked, 'row', 'is', 'are')} blocked by the job's rules."
    if job.bridge == "none" and not job.causes.ends_break_rules:
        text = f"{blocked} Propose a bridge that keeps to them, or replan with other rules."
        return Advice(text, (Action.BRIDGE, Action.REPLAN))
    if job.bridge in ("none", "useless"):
        return Advice(f"{blocked} Replan with other rules.", (Action.REPLAN,))
    if job.bridge in ("proposed", "registered") and job.unbridged:
        rows = plural(job.unbridged, "row")
        text = f"The bridge does not help {rows}, which may need other rules."
        return Advice(text, (Action.REPLAN,))
    return None
