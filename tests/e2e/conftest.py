import pytest

from tests.e2e.program import Program


@pytest.fixture
def launch():
    programs = []

    def start(*args, **options):
        programs.append(Program(*args, **options))
        return programs[-1]

    yield start
    for program in programs:
        program.close()


@pytest.fixture
def table(launch):
    """Ana and Ben at the table, about to place the first card of this deal."""

    def sit(deal, *args, **options):
        flags = ("-y", "--deal", deal, "--names", "Ana,Ben", "--pace", 0)
        program = launch(*flags, *args, **options)
        program.wait("Ana starts")
        return program

    return sit
