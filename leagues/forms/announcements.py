from django import forms


class CorrectionForm(forms.Form):
    text = forms.CharField(
        label="What you want to say",
        widget=forms.Textarea({"rows": 7}),
        help_text="A web address becomes a link.",
    )


class AnnouncementForm(CorrectionForm):
    pinned = forms.BooleanField(
        label="Pin it", required=False, initial=True, help_text="On the league's page and every member's home page."
    )
