"""The child process: for each line of JSON in, a fresh instance and a line of JSON out.

It is run as a script, with an empty environment. It imports nothing of the bot's."""

import base64
import json
import os
import platform
import sys
import threading
from pathlib import Path

from wasmtime import Config, Engine, Store, WasiConfig, WasmtimeError
from wasmtime.component import Component, Linker

MEMORY, OUTPUT, TAIL = 64 * 2**20, 2**20, 2**12
# The most that an Engine takes. The default ends a recursion through functools.cache at
# a depth of 400.
_WASM_STACK = 2 * 2**20
_GRACE_SECONDS = 1  # the bot kills us first, unless it was killed itself


def engine() -> Engine:
    """For any processor of this kind: a host may build on one and run on another."""
    machine = platform.machine().lower()
    machine = {"amd64": "x86_64", "arm64": "aarch64"}.get(machine, machine)
    systems = {"darwin": "apple-darwin", "win32": "pc-windows-msvc"}
    config = Config()
    config.target = f"{machine}-{systems.get(sys.platform, 'unknown-linux-gnu')}"
    config.max_wasm_stack = _WASM_STACK
    return Engine(config)


def _answer(stdout: bytearray, stderr: bytearray, stopped: str) -> None:
    streams = {"stdout": stdout, "stderr": stderr}
    answer = {name: base64.b64encode(data).decode() for name, data in streams.items()}
    print(json.dumps(answer | {"stopped": stopped}), flush=True)


def _run(
    linker: Linker, store: Store, component: Component, request: dict[str, str]
) -> None:
    stdout, stderr = bytearray(), bytearray()

    def on_stdout(data: bytes) -> None:
        if len(stdout) + len(data) > OUTPUT:
            _answer(stdout[:TAIL], stderr, "output")
            os._exit(0)
        stdout.extend(data)

    def on_stderr(data: bytes) -> None:
        stderr[:] = (stderr + data[-TAIL:])[-TAIL:]

    wasi = WasiConfig()  # as it comes: clocks, but no files, network or environment
    wasi.stdout_custom, wasi.stderr_custom = on_stdout, on_stderr
    store.set_wasi(wasi)
    store.set_limits(memory_size=MEMORY)
    try:
        run = linker.instantiate(store, component).get_func(store, "run")
        assert run
        run(store, request["source"], request["function"], request["text"])
    except WasmtimeError as error:
        _answer(stdout, stderr, "stack" if "stack exhausted" in str(error) else "trap")
    else:
        _answer(stdout, stderr, "")


def _cap_our_own_memory() -> None:
    """An instance can make wasmtime allocate on its behalf, as for random bytes."""
    if sys.platform == "linux":
        import resource

        status = Path("/proc/self/status").read_text()
        used = int(status.split("VmData:")[1].split()[0]) * 1024
        most = used + MEMORY + 16 * 2**20
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _serve(path: str) -> None:
    shared = engine()
    component, linker = Component.deserialize_file(shared, path), Linker(shared)
    linker.add_wasip2()
    _cap_our_own_memory()
    for line in sys.stdin:
        request = json.loads(line)
        deadline = threading.Timer(request["seconds"] + _GRACE_SECONDS, os._exit, [1])
        deadline.daemon = True
        deadline.start()
        with Store(shared) as store:
            _run(linker, store, component, request)
        deadline.cancel()


if __name__ == "__main__":
    threading.stack_size(4 * _WASM_STACK)  # the main thread's is too small on Windows
    worker = threading.Thread(target=lambda: _serve(sys.argv[1]))
    worker.start()
    threading.stack_size(2**18)
    worker.join()
