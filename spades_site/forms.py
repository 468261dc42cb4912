from django.forms.renderers import TemplatesSetting


class SiteFormRenderer(TemplatesSetting):
    """Gives `{{ form }}` and `{{ field.as_field_group }}` the site's look."""

    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"
