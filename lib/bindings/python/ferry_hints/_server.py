"""<ferry/request.h>, through ctypes."""

from __future__ import annotations

import ctypes
import json
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor, wait
from ctypes import POINTER, byref, c_char_p, c_int32, c_size_t, c_uint32, c_void_p
from pathlib import Path
from typing import Any

FERRY_SERVER_FILES = 1


class FerryError(Exception):
    """A request that Ferry refused. `code` is one of those in docs/serve.md."""

    def __init__(self, message: str, code: int = -32603) -> None:
        super().__init__(message)
        self.code = code


class Options(ctypes.Structure):
    """ferry_server_options."""

    _fields_ = [
        ("size", c_uint32),
        ("flags", c_uint32),
        ("types", POINTER(c_void_p)),
        ("defaults", c_char_p),
        ("cache_folder", c_char_p),
        ("cancel", POINTER(c_int32)),
        ("render", c_void_p),
        ("format_name", c_void_p),
    ]


native = ctypes.CDLL(str(next(Path(__file__).parent.glob("*ferry_python.*"))))
for name, result, *arguments in [
    ("version", c_char_p),
    ("dot_type", c_void_p),
    ("server_create", c_void_p, POINTER(Options), c_void_p),
    ("server_destroy", None, c_void_p),
    ("request", c_char_p, c_void_p, c_char_p, c_size_t, c_void_p),
    ("server_file", c_void_p, c_void_p, c_char_p, POINTER(c_size_t)),
    ("server_put_file", c_int32, c_void_p, c_char_p, c_char_p, c_size_t, c_void_p),
]:
    function = getattr(native, f"ferry_{name}")
    function.restype, function.argtypes = result, arguments

TYPES = (c_void_p * 2)(native.ferry_dot_type(), None)


class Server:
    """One ferry_server. Threads that share it take turns."""

    def __init__(self) -> None:
        self._cancel = c_int32()
        self._lock = threading.Lock()
        options = Options(
            size=ctypes.sizeof(Options),
            flags=FERRY_SERVER_FILES,
            types=TYPES,
            cancel=ctypes.pointer(self._cancel),
            render=ctypes.cast(native.ferry_render, c_void_p),
            format_name=ctypes.cast(native.ferry_format_name, c_void_p),
        )
        self._handle = native.ferry_server_create(options, None)
        if not self._handle:
            raise MemoryError
        self._destroy = weakref.finalize(self, native.ferry_server_destroy, self._handle)
        self._destroy.atexit = False  # a daemon thread may still be searching then

    def close(self) -> None:
        with self._lock:
            self._destroy()

    def request(self, method: str, params: dict[str, Any]) -> dict[str, Any]:
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        with self._lock:
            self._require_open()
            reply = json.loads(self._send(json.dumps(message, allow_nan=False).encode()))
        if "error" in reply:
            raise FerryError(reply["error"]["message"], reply["error"]["code"])
        return dict(reply["result"])

    def take_file(self, name: str) -> bytes:
        """Removes what a request saved under `name`, and returns it."""
        size = c_size_t()
        with self._lock:
            self._require_open()
            start = native.ferry_server_file(self._handle, name.encode(), byref(size))
            data = ctypes.string_at(start, size.value)
            native.ferry_server_put_file(self._handle, name.encode(), None, 0, None)
        return data

    def _require_open(self) -> None:
        if not self._destroy.alive:
            raise FerryError("the session is closed", 1)

    def _send(self, text: bytes) -> bytes:
        # Python sees Ctrl-C only between calls into C, so another thread makes the call.
        self._cancel.value = 0
        with ThreadPoolExecutor(1) as pool:
            try:
                call = pool.submit(native.ferry_request, self._handle, text, len(text), None)
                while not wait([call], timeout=0.1).done:
                    pass
            finally:
                self._cancel.value = 1
        if call.result() is None:
            raise MemoryError
        return bytes(call.result())
