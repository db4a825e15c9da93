"""Forms for a shuffle or a burn that has more to tell than the table's keys take."""

from django.http import HttpRequest, HttpResponse

from casino.console.forms.base import ActionForm
from casino.console.forms.fields import ReasonField, player_field
from casino.console.forms.paperwork import PaperForm
from casino.console.forms.play_fields import CardsField
from casino.console.pages.paperwork.ending import confirm_end
from casino.console.pages.paperwork.which_shift import need_shift, table_page
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.resources.set_up import TABLES
from casino.staff.rights import Right
from tables import shoes
from tables.actors import Actor
from tables.models import Round, Shoe
from tables.rounds import inferred_tables
from tables.rounds.forms import TableEvents
from tables.rounds.recording import record_table_events
from tables.values.parsing import read_form

_CARDS = "Such as 8S 10H. Write ?? for each one that nobody saw."


class ShoeForm(PaperForm):
    burn = CardsField(label="Cards burned", help_text=_CARDS)
    cut_by = player_field("Cut by", required=False, max_length=100, help_text="The player's card.")


class BurnForm(ActionForm):
    card = CardsField(label="Cards burned", required=True, help_text=_CARDS)
    note = ReasonField(label="Why (optional)", required=False)


@page("tables/<code:code>/shoe", Right.RUN_SHIFTS)
def open_shoe(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    table = TABLES.get(actor, code=code)
    need_shift(request, table, None)

    def shuffle(form: ShoeForm, by: Actor) -> Shoe:
        confirm_end(form, table, "A new shoe")
        return inferred_tables.open_shoe(code, form.read(shoes.NewShoe), by=by)

    return act(
        request,
        actor,
        ShoeForm,
        shuffle,
        title=f"A new shoe at {code}",
        intro="It ends the shoe that is in use, and is dealt under the newest version of the table's rules.",
        submit="Start the shoe",
        back=table_page(table),
        done=f"{code} has a new shoe.",
    )


@page("tables/<code:code>/burn", Right.RUN_SHIFTS)
def burn_cards(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    table = TABLES.get(actor, code=code)
    need_shift(request, table, None)

    def burn(form: BurnForm, by: Actor) -> Round | Shoe:
        typed = form.filled()
        events = [typed | {"type": "burn", "card": card} for card in typed["card"]]
        return record_table_events(code, read_form({"events": events}, TableEvents), by=by)

    return act(
        request,
        actor,
        BurnForm,
        burn,
        title=f"Burn cards at {code}",
        intro="For cards that left the shoe and are in no hand, as at a change of dealer.",
        submit="Record the burn",
        back=table_page(table),
        done="The burn is recorded.",
    )
