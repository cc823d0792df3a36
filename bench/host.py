"""Serves the site as Pages would, for an audit: `python -m bench.host`."""

import threading

from black_peter import site
from tests.support.host import Host

if __name__ == "__main__":
    print(Host(site.build()).url, flush=True)
    threading.Event().wait()
