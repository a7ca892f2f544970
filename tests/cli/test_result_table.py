"""The table of a job's rows."""


def test_late_rows_stay_in_line_with_the_header(direct, local):
    local.add_catalogue("lined", ["SAV", "SAN"])
    job = local.solved([("SAV", "SAN")] * 999 + [("SAV", "QQQ")], "lined")
    header, *_, last = direct("results", job.id).stdout.splitlines()
    assert last.index("QQQ") == header.index("new")
    assert last.index("QQQ is not registered") == header.index("chain or reason")
