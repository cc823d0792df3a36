"""Seeds the browser's randomness, so that a test gets the same deals and ids in every run."""

import os
from collections import Counter
from random import Random

# Each document asks for its seed as it opens, long before Python wants its first random bytes.
SEEDED_CRYPTO = """seedOfLoad(location.search + location.hash).then((state) => {
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.forEach((_, at) => { bytes[at] = (state = (state * 48271) % 2147483647) >> 8; });
    return array;
  };
});"""


class Seeds:
    """One test's seeds. No two loads get the same, since ids come from them too."""

    def __init__(self, test: str) -> None:
        self._name = f"{test} {os.environ.get('DEALS', '')}"
        self._loads = Counter[str]()

    def of_load(self, address: str) -> int:
        """Return the next seed. It counts by address, because frames load in no fixed order."""
        self._loads[address] += 1
        return Random(f"{self._name} {address} {self._loads[address]}").randrange(1, 2**31 - 1)
