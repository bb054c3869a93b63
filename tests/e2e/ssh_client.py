"""A guest's ssh, made from asyncssh's client, so that the tests need no OpenSSH.

Run on a pty as `python ssh_client.py PORT CODE`. It connects to 127.0.0.1 and nowhere else.
"""

import asyncio
import os
import signal
import sys
import termios
import tty

import asyncssh


def connect(port, code):
    """No configuration, key, agent or known host of this machine's is used."""
    return asyncssh.connect(
        "127.0.0.1",
        port,
        username=code,
        known_hosts=None,
        config=None,
        client_keys=None,
        agent_path=None,
    )


class Session(asyncssh.SSHClientSession):
    def data_received(self, data, datatype):
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


async def join(port, code):
    async with connect(port, code) as connection:
        channel, _ = await connection.create_session(
            Session,
            term_type=os.environ["TERM"],
            term_size=tuple(os.get_terminal_size(0)),
            env={name: os.environ[name] for name in ("LANG", "NO_COLOR") if name in os.environ},
            encoding=None,
        )
        loop = asyncio.get_running_loop()
        loop.add_reader(0, lambda: channel.is_closing() or channel.write(os.read(0, 4096)))
        loop.add_signal_handler(
            signal.SIGWINCH, lambda: channel.change_terminal_size(*os.get_terminal_size(0))
        )
        await channel.wait_closed()
        status = channel.get_exit_status()
        return 255 if status is None else status


if __name__ == "__main__":
    modes = termios.tcgetattr(0)
    tty.setraw(0)
    try:
        sys.exit(asyncio.run(join(int(sys.argv[1]), sys.argv[2])))
    finally:
        termios.tcsetattr(0, termios.TCSANOW, modes)
