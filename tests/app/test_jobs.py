from ratscrew.app.jobs import Jobs


def test_dropped_work_saves_what_it_has_done_only_when_there_is_time():
    def work():
        try:
            yield
        finally:
            saved.append("work")

    saved, jobs = [], Jobs()
    jobs.add(work(), to_event=None)
    jobs.step()
    jobs.drop()
    assert not bool(jobs)
    assert saved == []
    jobs.tidy_up()
    assert saved == ["work"]
