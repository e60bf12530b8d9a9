from rules.steps import Progress, finish, part_of


def test_a_part_reports_its_share_of_the_whole_and_keeps_its_result():
    def quarters():
        yield from (Progress(done, 4) for done in range(5))
        return "result"

    seen = []
    assert finish(part_of(quarters(), 1, 3, 120), seen.append) == "result"
    assert seen == [Progress(done, 120) for done in (40, 50, 60, 70, 80)]
