"""A code is searched for as each job's own rows were read."""


def test_a_number_is_padded_to_the_width_of_each_job_that_has_one(cli):
    cli("catalogue", "import", "mcc", "-", "--width", 4, input="0742\n0743\n")
    padded = cli.job("old,new\n742,743\n", "--width", 4, catalogue="mcc")["id"]
    exact = cli.job("old,new\n0742,0743\n", catalogue="mcc")["id"]

    def jobs_found(code):
        listed = {job["id"] for job in cli.lines("jobs", "--code", code)}
        assert {entry["job"] for entry in cli.lines("audit", "log", "--code", code)} == listed
        assert {
            job for job in (padded, exact) if cli.lines("results", job, "--code", code)
        } == listed
        return listed

    assert jobs_found("742") == {padded}
    assert jobs_found("0742") == {padded, exact}
    assert jobs_found("74") == set()
    assert "0742,0743" in cli("results", padded, "--code", "742", "--format", "csv").stdout
    assert "Did you mean 0742?" in cli("trace", "742", "--catalogue", "mcc", exits=2).stderr


def test_a_short_number_on_the_way_is_found_despite_the_width(cli):
    cli("catalogue", "import", "mixed", "-", "--width", 1, input="A42\n742\n74B\n0742\n0743\n")
    job = cli.job("old,new\nA42,74B\n742,743\n", "--width", 4, catalogue="mixed")["id"]
    chains = [row["chain"] for row in cli.lines("results", job, "--code", "742")]
    assert chains == [["A42", "742", "74B"], ["0742", "0743"]]
