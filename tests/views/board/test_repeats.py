from voicegame.views.board.repeats import Repeats


def taps_on_scene_one():
    taps = Repeats()
    taps.scene_changed(now=0)
    return taps


def test_a_copy_of_a_move_does_not_count():
    taps = taps_on_scene_one()
    assert taps.counts("roll", seen=1, now=10)
    assert not taps.counts("roll", seen=1, now=10.1)
    taps.scene_changed(now=10.2)
    assert not taps.counts("roll", seen=1, now=12)
    assert taps.counts("roll", seen=2, now=12)


def test_a_refused_move_may_be_tried_again():
    taps = taps_on_scene_one()
    assert taps.counts("score team", seen=1, now=10)
    assert taps.counts("score team", seen=1, now=12)


def test_a_page_may_be_a_moment_behind_but_not_long():
    taps = taps_on_scene_one()
    taps.scene_changed(now=10)
    assert taps.counts("hold die 1", seen=1, now=10.5)
    assert not taps.counts("hold die 2", seen=1, now=20)
    assert not taps.counts("roll", seen=99, now=20)
