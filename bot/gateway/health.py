"""`GET /healthz`, for hosts that watch a port."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web

from bot.config import SettingError


@asynccontextmanager
async def serving(port: int, healthy: Callable[[], bool]) -> AsyncIterator[None]:
    async def healthz(request: web.Request) -> web.Response:
        return (
            web.Response(text="ok\n")
            if healthy()
            else web.Response(status=503, text="not connected\n")
        )

    app = web.Application()
    app.router.add_get("/healthz", healthz)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, port=port).start()
        except OSError as error:
            raise SettingError(
                f"Cannot listen on PORT {port}: {error.strerror}."
            ) from None
        yield
    finally:
        await runner.cleanup()
