"""Ctrl-C ends long calls, and a forked child can use a grid that another thread was asking."""

import os
import signal
import threading

import numpy as np
import pytest
from gridway import Grid

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs POSIX signals and fork")


def rough(side):
    return Grid.from_costs(np.random.default_rng(1).integers(1, 9, (side, side)), moves=8)


@pytest.mark.parametrize("call", ["paths", "prepare"])
def test_a_signal_ends_the_call(call):
    grid, finished = rough(768), []
    arguments = [[((0, 0), (767, 767))] * 20_000] if call == "paths" else []
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            # This timer counts the work done, so a busy machine changes nothing.
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.1)
            finished.append(getattr(grid, call)(*arguments))
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
    assert not finished and grid.path((0, 0), (1, 1))
    assert call == "paths" or grid.worth_preparing()


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_child_forked_during_a_question_can_edit():
    grid, stop = rough(128), threading.Event()

    def ask():
        while not stop.is_set():
            grid.field((0, 0))

    thread = threading.Thread(target=ask)
    thread.start()
    try:
        for _ in range(10):
            if (child := os.fork()) == 0:
                signal.signal(signal.SIGALRM, signal.SIG_DFL)
                signal.alarm(60)
                grid.set_price((1, 1), 7)
                os._exit(0 if grid.price((1, 1)) == 7 else 1)
            assert os.waitpid(child, 0)[1] == 0
    finally:
        stop.set()
        thread.join()
