"""A handler for aiosmtpd, which files mail only after the right login over TLS."""

from base64 import b64decode

from aiosmtpd.handlers import Mailbox
from aiosmtpd.smtp import AuthResult


class LoginMailbox(Mailbox):
    async def auth_PLAIN(self, server, args):
        return AuthResult(success=b64decode(args[1]) == b"\0ambush\0p@ss", handled=False)

    async def handle_DATA(self, server, session, envelope):
        if not session.authenticated:
            return "530 Authentication required"
        return await super().handle_DATA(server, session, envelope)
