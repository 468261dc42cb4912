from typing import Any

from rest_framework import serializers

from games.api.fields import RulesField
from games.common.links import absolute
from games.engine import SIDES
from games.engine.options import MAX_HANDS
from games.limits import NAME_LENGTH

from ..access import OpenPad
from .sheets import BidsField, ScoredSheetSerializer, SideField, StrictSerializer, WrittenHandsField, scored


def _name() -> serializers.CharField:
    return serializers.CharField(required=False, allow_blank=True, max_length=NAME_LENGTH)


class PadPlayersSerializer(StrictSerializer):
    N = _name()
    E = _name()
    S = _name()
    W = _name()


class PadNamesSerializer(serializers.Serializer[Any]):
    N = serializers.CharField()
    E = serializers.CharField()
    S = serializers.CharField()
    W = serializers.CharField()
    NS = serializers.CharField()
    EW = serializers.CharField()


class PadSetupSerializer(StrictSerializer):
    names = PadPlayersSerializer(required=False)
    rules = RulesField(required=False)


class PadStepSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField(
        required=False,
        min_value=1,
        max_value=MAX_HANDS + 1,
        help_text="The hand that you take this to be. With it a resend is safe, and a clash is refused.",
    )


class PadBidsSerializer(StrictSerializer):
    bids = BidsField()
    blind = SideField(required=False, allow_null=True, help_text="The side whose team bid is blind.")


class PadBlindBidsSerializer(serializers.Serializer[Any]):
    NS = serializers.ListField(child=serializers.IntegerField())
    EW = serializers.ListField(child=serializers.IntegerField())


class PadSerializer(ScoredSheetSerializer):
    id = serializers.CharField()
    url = serializers.CharField(help_text="The read-only page.")
    key = serializers.CharField(allow_null=True, help_text="Null unless the pad was reached by its key.")
    names = PadNamesSerializer()
    rules = RulesField()
    written = WrittenHandsField(help_text="The hands as entered. `hands` scores them, up to the end of the game.")
    bids = BidsField(help_text="Those of the hand being played, or empty.")
    blind = SideField(allow_null=True, help_text="The side that bid that hand blind.")
    bids_itself = serializers.BooleanField(help_text="The next hand has no bids.")
    blind_bids = PadBlindBidsSerializer(help_text="What each side may bid blind in the next hand.")
    closed = serializers.CharField(allow_null=True, help_text="Why a match's pad takes no more writing.")
    revision = serializers.IntegerField(help_text="Rises with every change. Send it back as `?revision=`.")
    updated_at = serializers.DateTimeField()
    expires_at = serializers.DateTimeField(allow_null=True)

    def to_representation(self, opened: OpenPad) -> dict[str, Any]:
        pad = opened.pad
        return super().to_representation(
            {
                **scored(pad.sheet),
                "id": pad.id,
                "url": absolute(pad.get_absolute_url()),
                "key": pad.key if opened.has_key else None,
                "names": opened.names,
                "rules": pad.rules,
                "written": pad.hands,
                "bids": pad.bids,
                "blind": pad.blind or None,
                "bids_itself": pad.sheet.bids_itself,
                "blind_bids": {side: () if pad.sheet.winner else pad.sheet.blind_bids(side) for side in SIDES},
                "closed": opened.closed or None,
                "revision": pad.revision,
                "updated_at": pad.updated_at,
                "expires_at": pad.expires_at,
            }
        )
