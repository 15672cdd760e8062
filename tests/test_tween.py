from cloverpit.tween import Tween


def test_it_runs_its_course_once_and_says_which_step_ended_it():
    tween = Tween(2)
    assert (tween.running, tween.progress, tween.update(1)) == (False, 1, False)
    tween.start()
    assert [(tween.update(0.75), tween.progress, tween.left) for _ in range(4)] == [
        (False, 0.375, 1.25),
        (False, 0.75, 0.5),
        (True, 1, 0),
        (False, 1, 0),
    ]


def test_it_can_be_started_with_another_length_and_cut_short():
    tween = Tween()
    tween.start(4)
    tween.update(1)
    assert tween.progress == 0.25
    tween.finish()
    assert not (tween.running or tween.update(1))
