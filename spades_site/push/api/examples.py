"""An example of each request and answer, by the name of its shape in the schema."""

from typing import Any

REQUESTS: dict[str, Any] = {
    "Subscribe": {
        "endpoint": "https://web.push.apple.com/QGx4",
        "keys": {
            "p256dh": "BCbvzr0O6eNKZpGH4Ys6kSKy9zOUW2Scyfn5Ien52tgSkCOL3pzHuzMNFQxncE3SWucFUgV0S28xv0BwdFhy0OY",
            "auth": "c2l4dGVlbiBieXRlcyEhIQ",
        },
    },
}
ANSWERS: dict[str, Any] = {
    "PushKey": {
        "public_key": "BMKl70WZ-eedh37GPxEeWAy-6jG3skk3_v0OmKZu4PFOG2kNUgSQrPlmS_hrYuSYTymkweK1hHHBaEAUW8tyZFk"
    },
    "PushSubscription": {"id": 3, "name": "Safari on iPhone", "created_at": "2026-12-01T18:04:11Z", "is_current": True},
}
