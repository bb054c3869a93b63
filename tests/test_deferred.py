import subprocess
import sys

CODE = """
import sys
import ratscrew.terminal.own
from ratscrew.deferred import deferring
assert not {"asyncio", "unittest"} & sys.modules.keys()
with deferring("xml", "xml.dom"):
    from xml import dom
assert "xml" not in sys.modules
print(dom.XML_NAMESPACE)
"""


def test_a_deferred_module_is_loaded_only_if_it_is_used():
    printed = subprocess.check_output([sys.executable, "-c", CODE], text=True, timeout=60)
    assert printed == "http://www.w3.org/XML/1998/namespace\n"
