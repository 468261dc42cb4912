"""The site's own settings, with a stand-in as the only push service."""

import os

from spades_site.settings import *  # noqa: F403

PUSH_SERVICES = (os.environ["TEST_PUSH_SERVICE"],)
