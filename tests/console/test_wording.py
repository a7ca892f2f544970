"""Words have one meaning each, and no page shows a flag or a terminal's command."""

import ast
import html
import io
import re
import zipfile

from ladder.console.job_links import JobLinks
from ladder.console.wording import as_shown
from ladder.shapes import Check, PlanFinding
from ladder_core.messages import Hint, Note, Option
from tests.support.data import ROOT
from tests.support.office import Office

FOR_A_TERMINAL = re.compile(
    r"(?<![\w-])--[a-z]|(?:`|: |[Rr]un |with |use |<code>)ladder [a-z]|^ladder [a-z]+\W*$"
)
# The server runs none of these for a page.
NEVER_ON_A_PAGE = ("ladder/cli/", "ladder/client/", "ladder/api/health.py")
NEVER_ON_A_PAGE += ("ladder/service/audit/check.py", "ladder/service/applying/runbooks/dialects/")
# A flag's declaration, and locks.
NO_MESSAGES = {"--output", "ladder bridges", "ladder runbooks", "ladder schema", "ladder tokens"}


def texts_in(node):
    """Each string that a page could show. A value that is put into one is written as 7."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(p.value if isinstance(p, ast.Constant) else "7" for p in node.values)
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                yield from texts_in(part.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.keyword) and node.arg == "flags":
        return  # `About` declares these for the command line
    elif isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Hint":
        for on_a_page in [*node.args[1:], *node.keywords]:
            yield from texts_in(on_a_page)
    elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from texts_in(child)


def for_a_terminal_in(source):
    texts = texts_in(ast.parse(source))
    return [text for text in texts if FOR_A_TERMINAL.search(text) and text not in NO_MESSAGES]


def test_only_a_hint_names_a_flag_or_a_command():
    assert for_a_terminal_in('Note("x", f"Give --width {n}.", Hint("Run: ladder jobs"))') == [
        "Give --width 7."
    ]
    assert {
        path.name: found
        for package in ("ladder", "ladder_core", "models", "worker")
        for path in (ROOT / package).rglob("*.py")
        if not path.relative_to(ROOT).as_posix().startswith(NEVER_ON_A_PAGE)
        if (found := for_a_terminal_in(path.read_text()))
    } == {}


def test_no_template_names_a_flag_or_a_command():
    templates = list((ROOT / "ladder" / "console" / "templates").iterdir())
    assert templates
    assert [path.name for path in templates if FOR_A_TERMINAL.search(path.read_text())] == []


def test_register_is_only_a_verb_and_a_key_says_which_unless_it_is_an_accounts():
    anywhere = re.compile(r"(?i)\b(the|a) register\b|\b(verifier|JSON) key")
    bare_key = re.compile(r"(?i)\b(the|a|this|that|another|new|same|trusted) key\b")
    # No message in these is about an account.
    of_no_account = re.compile("audit|/jobs|/formats/|new_key|operation.py|settings|/access/")
    found = []
    for package in ("ladder", "ladder_core", "models", "worker"):
        for path in (ROOT / package).rglob("*"):
            if path.suffix in (".py", ".html", ".md"):
                source, name = path.read_text(), path.relative_to(ROOT).as_posix()
                found += [(name, words) for words in anywhere.findall(source)]
                if of_no_account.search(name):
                    texts = texts_in(ast.parse(source)) if path.suffix == ".py" else [source]
                    found += [(name, text) for text in texts if bare_key.search(text)]
    assert found == []


def test_a_verdict_marks_a_targets_name_as_a_name(office):
    job = office.approved("SAV,LON")
    assert office.reconcile(job, "SAV", "CAT") == "wrong"
    applying = office.ada.status(job).applying
    assert applying.verdict == (
        "Not applied: the target “accounts” has accounts that are wrong or missing."
    )
    assert "accounts: wrongly applied" in applying.lines()


def test_pages_have_words_for_outcomes_and_titles_for_ids(web):
    office = Office(web.site)
    first = office.approved("SAV,LON SAV,LONG BND,CRD SAL,QQQ QQQ,SAL", title="<March> merger")
    other = office.plan("SAV,SAL SAN,LONG")  # its findings name the first
    office.bob.reject(other, "It conflicts")
    paths = ["/jobs", "/reviews", "/audit?progress=true", f"/jobs/{first}/changes"]
    paths += [f"/jobs/{job}{part}" for job in (first, other) for part in ("", "/rows", "/runbook")]
    pages = {path: web.visit("admin", "GET", path).text for path in paths}

    def text_of(page):
        page = re.sub(r"(?s)<style>.*</style>|<dt>Job</dt>.*?</dd>", "", page)  # the id to copy
        return html.unescape(re.sub("<[^>]+>", " ", page))

    raw = re.compile(r"\b[a-z]+_[a-z_]+\b|\b[0-9a-f]{32}\b|\b(?:job|plan|review)\.[a-z]+")
    assert {path: found for path in paths if (found := raw.findall(text_of(pages[path])))} == {}
    assert f'<a href="/jobs/{first}">&lt;March&gt; merger' in pages[f"/jobs/{other}"]
    assert "1 with codes of different lengths" in pages[f"/jobs/{other}"]
    with zipfile.ZipFile(io.BytesIO(b"".join(office.ada.evidence(first)))) as pack:
        summary = text_of(pack.read("summary.html").decode().partition("<h2>Checkpoint")[0])
    assert set(raw.findall(summary)) - {other} == {first}  # evidence names a job for certain


def test_an_id_in_a_users_text_stays_as_it_was_typed(web):
    office = Office(web.site)
    first = office.plan("SAV,LON", title="March")
    second, reason = office.plan("SAL,PEN"), f"Use “the first”, {first} that is"
    office.bob.reject(second, reason)
    assert reason in web.visit("admin", "GET", "/audit").text
    assert web.visit("admin", "GET", f"/jobs/{second}").text.count(reason) == 2  # as a finding too
    typed = f"'{first}' in {first}.csv"
    named = JobLinks(office.ada, "").as_text(f"{typed} is of job {first}.")
    assert named == f"{typed} is of job “March” ({first[:8]})."


def test_a_pages_verdict_has_words_for_the_kinds_of_finding():
    early = PlanFinding(kind="out_of_turn", blocking=True, count=1, rows=[], message="Too early.")
    assert Check.of([early]).verdict_for_a_page == "Not fit to apply: out of turn."


def test_a_note_has_labels_and_the_pages_own_hints():
    note = Note("zeros", "Give ", Option("width", 5), Hint(", or run: ladder jobs", ", or ask."))
    assert as_shown(note) == "Give “Width: 5”, or ask."


def test_what_was_stored_or_typed_is_shown_as_it_is():
    text = "Run: ladder retry, with --lock 1"
    assert as_shown(text) == as_shown(Note.of(text)) == text


def test_an_error_is_in_the_words_of_the_face_that_shows_it(web):
    cause = "No job has the id 'abcdef'."
    shown = web.visit("admin", "GET", "/jobs/abcdef").text.replace("&#39;", "'")
    assert f"{cause} Look for it under Jobs." in shown
    sent = web("admin", "GET", "/v1/jobs/abcdef").json()["detail"]
    assert sent == f"{cause} To list the jobs, run: ladder jobs"
