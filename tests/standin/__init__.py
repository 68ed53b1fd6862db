from tests.standin.server import ROOT, TOKEN, Discord, Reply

__all__ = ["ROOT", "TOKEN", "Discord", "Reply"]
