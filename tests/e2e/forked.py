"""Starts a Python program on a pty from a process that has done its imports already.

Importing is most of what a launch costs. Tests that are about the launch give a command of their
own, or a variable that Python reads as it starts, and get a new interpreter.
"""

import fcntl
import multiprocessing
import os
import pkgutil
import signal
import sys
import termios

import ratscrew

_FORKS = multiprocessing.get_context("forkserver")
_PACKAGES = ("ratscrew.app", "ratscrew.cli", "ratscrew.remote", "ratscrew.ui")
_FORKS.set_forkserver_preload(
    [
        __name__,
        *(
            module.name
            for module in pkgutil.walk_packages(ratscrew.__path__, "ratscrew.")
            if module.name.startswith(_PACKAGES)
        ),
        "tests.e2e.warm_up",
    ]
)


class Forked:
    """As much of subprocess.Popen as the tests use."""

    def __init__(self, code, words, terminal, environment):
        self._process = _FORKS.Process(target=_run, args=(code, words, terminal, environment))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout):
        self._process.join(timeout)
        assert self.poll() is not None, "it did not end"
        return self.poll()

    def kill(self):
        self._process.kill()

    def terminate(self):
        self._process.terminate()

    def send_signal(self, number):
        os.kill(self.pid, number)


def _run(code, words, terminal, environment):
    os.setsid()
    slave = os.open(terminal, os.O_RDWR)
    fcntl.ioctl(slave, termios.TIOCSCTTY, 0)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(slave, number)
        stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
    for number in (signal.SIGQUIT, signal.SIGHUP, signal.SIGTSTP):
        signal.signal(number, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["-c", *words]
    exec(code, {"__name__": "__main__"})
