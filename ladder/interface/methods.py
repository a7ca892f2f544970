"""Everything that a program can ask of Ladder, through a server or without one."""

# The methods take their types from their operations, which mypy wants spelled out in a protocol.
# mypy: disable-error-code="misc"

import inspect
from collections.abc import Callable, Collection
from typing import Any, Concatenate, ParamSpec, Protocol, Self, runtime_checkable

from ladder.interface.access import (
    CreateToken,
    EndSessions,
    ListSessions,
    ListTokens,
    RevokeToken,
    RotateToken,
)
from ladder.interface.audit import (
    ExportEvidence,
    ExportLog,
    ListEntries,
    ReplaceAuditKey,
    ShowAuditKey,
    SignCheckpoint,
    VerifyLog,
)
from ladder.interface.bridges import (
    CancelBridge,
    CompareBridges,
    RegisterBridge,
    RequestBridge,
    RequestComparison,
    ShowBridge,
    ShowComparison,
    WaitForBridge,
)
from ladder.interface.catalogues import (
    ExportCatalogue,
    ExportDiff,
    ExportImpact,
    ImportCatalogue,
    ListCatalogues,
    ListImpact,
    ShowCatalogue,
    ShowDiff,
)
from ladder.interface.corrections import ReplanJob, ShowChanges
from ladder.interface.dry_runs import TryJob
from ladder.interface.job_list import ExportRegister, ListJobs
from ladder.interface.jobs import (
    CancelJob,
    RetryJob,
    ShowJob,
    ShowJobs,
    SubmitJob,
    WaitForJob,
    WaitForJobs,
)
from ladder.interface.look_ups import PlanPair
from ladder.interface.operation import Operation, Reply
from ladder.interface.previews import PreviewPlan
from ladder.interface.reconciling import Reconcile
from ladder.interface.results import ExportList, ExportResults, ListResults
from ladder.interface.rollouts import AbandonRollout, ListRollouts
from ladder.interface.runbooks import WriteRunbook
from ladder.interface.sign_off import CheckPlan, Decided, ReviewPlan, WithdrawPlan
from ladder.interface.trace import TraceCode

P = ParamSpec("P")


def method_for(operation: Callable[P, Operation[Reply]]) -> Callable[Concatenate[Any, P], Reply]:
    """A method that has the operation's parameters and docstring, and performs it."""

    def method(self: "Ladder", /, *arguments: P.args, **options: P.kwargs) -> Reply:
        return self.perform(operation(*arguments, **options))

    receiver = inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)
    parameters = [receiver, *inspect.signature(operation).parameters.values()]
    vars(method).update(__signature__=inspect.Signature(parameters), operation=operation)
    method.__doc__ = operation.__doc__
    return method


@runtime_checkable
class Ladder(Protocol):
    """What `Client` and `ladder.local()` both offer, with the same results and the same errors.

    In the examples, `ladder` is either. It holds examples/products.txt as `products`, and `job` is
    a plan that someone else made on it of SAV to LON and BND to CRD.

    >>> ladder.status(job.id).state
    'succeeded'
    """

    plan = method_for(PlanPair)
    submit = method_for(SubmitJob)
    dry_run = method_for(TryJob)
    status = method_for(ShowJob)
    wait = method_for(WaitForJob)
    statuses = method_for(ShowJobs)
    wait_all = method_for(WaitForJobs)
    jobs = method_for(ListJobs)
    cancel = method_for(CancelJob)
    retry = method_for(RetryJob)
    replan = method_for(ReplanJob)

    results = method_for(ListResults)
    export = method_for(ExportResults)
    export_list = method_for(ExportList)
    changes = method_for(ShowChanges)

    bridge = method_for(WaitForBridge)
    request_bridge = method_for(RequestBridge)
    cancel_bridge = method_for(CancelBridge)
    stored_bridge = method_for(ShowBridge)
    register_bridge = method_for(RegisterBridge)
    compare_bridges = method_for(CompareBridges)
    request_comparison = method_for(RequestComparison)
    stored_comparison = method_for(ShowComparison)

    check = method_for(CheckPlan)
    preview = method_for(PreviewPlan)
    review = method_for(ReviewPlan)
    withdraw = method_for(WithdrawPlan)

    runbook = method_for(WriteRunbook)
    reconcile = method_for(Reconcile)
    rollouts = method_for(ListRollouts)
    abandon = method_for(AbandonRollout)

    import_catalogue = method_for(ImportCatalogue)
    catalogues = method_for(ListCatalogues)
    catalogue = method_for(ShowCatalogue)
    export_catalogue = method_for(ExportCatalogue)
    diff = method_for(ShowDiff)
    export_diff = method_for(ExportDiff)
    impact = method_for(ListImpact)
    export_impact = method_for(ExportImpact)

    export_register = method_for(ExportRegister)
    trace = method_for(TraceCode)

    audit_log = method_for(ListEntries)
    export_log = method_for(ExportLog)
    audit_key = method_for(ShowAuditKey)
    replace_audit_key = method_for(ReplaceAuditKey)
    checkpoint = method_for(SignCheckpoint)
    verify = method_for(VerifyLog)
    evidence = method_for(ExportEvidence)

    create_token = method_for(CreateToken)
    tokens = method_for(ListTokens)
    rotate_token = method_for(RotateToken)
    revoke_token = method_for(RevokeToken)
    sessions = method_for(ListSessions)
    end_sessions = method_for(EndSessions)

    def approve(
        self,
        job_id: str,
        reason: str,
        ticket: str | None = None,
        seen: str | None = None,
        accept: Collection[str] = (),
    ) -> Decided:
        """Sign off a plan that someone else submitted. `seen` refuses it if the findings changed.

        `accept` lifts the findings `repeats` and `conflicts`, for the plans that they name now.

        >>> check = ladder.check(job.id)
        >>> ladder.approve(job.id, "Read every row", ticket="CHG-1042", seen=check.seen).review
        'approved'
        """
        return self.review(job_id, "approve", reason, ticket, seen, accept)

    def reject(
        self, job_id: str, reason: str, ticket: str | None = None, seen: str | None = None
    ) -> Decided:
        """Turn a plan down.

        >>> ladder.reject(job.id, "BND has no chain").review
        'rejected'
        """
        return self.review(job_id, "reject", reason, ticket, seen)

    def perform(self, request: Operation[Reply]) -> Reply:
        """Carry out a request. Every other method makes one and calls this, which is internal.

        >>> from ladder.interface.jobs import ShowJob
        >>> ladder.perform(ShowJob(job.id)).total
        2
        """

    def close(self) -> None:
        """Give up the connections. A `with` block does so at its end.

        >>> ladder.close()
        """

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _name_the_methods() -> dict[str, Any]:
    """Give each method its name, for `help` and tracebacks, and return their operations."""
    methods = {name: one for name, one in vars(Ladder).items() if hasattr(one, "operation")}
    for name, method in methods.items():
        method.__name__, method.__qualname__ = name, f"Ladder.{name}"
    return {name: method.operation for name, method in methods.items()}


# Every operation, by the name of its method.
OPERATIONS: dict[str, type[Operation[Any]]] = _name_the_methods()
