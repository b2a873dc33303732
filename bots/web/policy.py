"""The headers of every answer: what a browser may do with it."""

from collections.abc import Sequence

_POLICY = (
    "default-src 'none'; script-src 'self' 'sha256-{notice}'; style-src 'self'; img-src 'self';"
    " connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none';"
    " form-action 'none'; require-trusted-types-for 'script'; frame-ancestors {frames}"
)


def headers(notice_hash: str, frames: Sequence[str] = ()) -> dict[str, str]:
    policy = _POLICY.format(notice=notice_hash, frames=" ".join(frames) or "'none'")
    return {
        "Content-Security-Policy": policy,
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "X-Robots-Tag": "noindex",
        "Server": "cardclub",
    }
