"""Accounts and their keys. A password or key is shown on the answer itself, and kept nowhere."""

from uuid import UUID

from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone

from casino.console.forms.base import ActionForm, FilterForm
from casino.console.forms.fields import any_of, code_field, one_of
from casino.console.forms.searching import TableField
from casino.console.site.actions import act, safe_address, seed_of
from casino.console.site.listing import listed
from casino.console.site.routing import page
from casino.resources.listing import Paging
from casino.resources.staff import ACCOUNTS, KEYS, AccountFilters
from casino.staff import accounts as service
from casino.staff import keys, second_factor
from casino.staff.models import Account, ApiKey
from casino.staff.rights import Right
from casino.staff.sign_in import locked_until, lockouts
from tables.actors import MACHINE_ROLES, Actor

ROLES = {
    "pit": "Pit: opens tables, records rounds, logs buy-ins",
    "dealer": "Dealer: countersigns, and signs slips",
    "cage": "Cage: chips, markers and slips",
    "security": "Security: signs slips",
    "count": "Count: counts drop boxes",
    "auditor": "Auditor: reads everything, resolves findings",
    "admin": "Admin: rule sets, tables and accounts",
    "device": "Device: a shoe or camera, with a key and no password",
    "reader": "Reader: another system that only reads, with a key and no password",
}


class AccountForm(ActionForm):
    name = code_field("Name", help_text="What they sign in with.")
    role = one_of("Role", ROLES, error_messages={"required": "Choose a role."})
    badge = code_field(
        "Badge",
        required=False,
        help_text="By default the name. Someone with two jobs gets two accounts with one badge.",
    )


class KeyForm(ActionForm):
    table = TableField(
        label="Only at table", required=False, help_text="Leave it empty for a key that works at every table."
    )


class AccountSearch(FilterForm):
    name = code_field("Name")
    badge = code_field("Badge")
    role = any_of("Role", {role: role.capitalize() for role in ROLES})
    active = any_of("Status", {"true": "Switched on", "false": "Switched off"})
    second_factor = any_of("Second factor", {"true": "On", "false": "None"})


def _page_of(account: Account) -> str:
    return reverse("account", kwargs={"number": account.id})


def _secret(
    request: HttpRequest, account: Account, kind: str, secret: str | None, onward: str, *, is_repeat: bool
) -> HttpResponse:
    """There is no secret for a form that is sent again after another sign-in, or after its password was replaced."""
    context = {
        "title": f"{kind.capitalize()} for {account.name}",
        "account": account,
        "kind": kind,
        "secret": secret,
        "is_repeat": is_repeat,
        "onward": safe_address(request, request.GET.get("back")) or onward,
    }
    return render(request, "console/set_up/secret.html", context)


def _password_page(request: HttpRequest, account: Account, onward: str) -> HttpResponse:
    password = service.password_from(seed_of(request))
    is_repeat = account.new_password is None
    works = not is_repeat or account.check_password(password)
    return _secret(request, account, "password", password if works else None, onward, is_repeat=is_repeat)


def _key_page(request: HttpRequest, key: ApiKey) -> HttpResponse:
    secret = keys.key_from(seed_of(request))
    works = key.digest == keys.digest_of(secret) and key.revoked_at is None
    shown, onward = secret if works else None, _page_of(key.account)
    return _secret(request, key.account, "key", shown, onward, is_repeat=key.secret is None)


@page("accounts", Right.READ_STAFF)
def accounts(request: HttpRequest, actor: Actor) -> HttpResponse:
    in_use = Count("keys", filter=Q(keys__revoked_at=None))
    found = listed(
        request,
        AccountSearch(request.GET),
        AccountFilters,
        lambda query: ACCOUNTS.matching(actor, query).annotate(keys_in_use=in_use),
        by="name",
        descending=False,
    )
    locked = lockouts(timezone.now())
    found["rows"] = [(row, locked.get(row.id)) for row in found["rows"]]
    return render(request, "console/set_up/accounts.html", found | {"title": "Accounts"})


@page("accounts/new", Right.SET_UP)
def add_account(request: HttpRequest, actor: Actor) -> HttpResponse:
    def done(made: Account) -> str | HttpResponse:
        if made.role in MACHINE_ROLES:
            return f"{made.name} is added. Issue it a key."
        return _password_page(request, made, reverse("accounts"))

    return act(
        request,
        actor,
        AccountForm,
        lambda form, by: service.add_account(form.read(service.NewAccount), by=by, seed=seed_of(request)),
        title="Add an account",
        intro="Its name, role and badge never change, since the record names them.",
        submit="Add account",
        initial={"role": request.GET.get("role")},
        back=reverse("accounts"),
        done=done,
        then=_page_of,
        template="console/set_up/account_form.html",
    )


@page("accounts/<number:number>", Right.READ_STAFF)
def account(request: HttpRequest, actor: Actor, number: int) -> HttpResponse:
    account = ACCOUNTS.get(actor, id=number)
    context = {
        "title": account.name,
        "account": account,
        "rights": [right.wording for right in Right if right.held_by(account.as_actor())],
        "has_password": account.role not in MACHINE_ROLES,
        "locked_until": locked_until(account.name, timezone.now()),
    }
    found = listed(
        request, FilterForm(request.GET), Paging, lambda query: KEYS.visible(actor).filter(account=account)
    )
    return render(request, "console/set_up/account.html", found | context)


def _switch(request: HttpRequest, actor: Actor, number: int, *, active: bool, intro: str) -> HttpResponse:
    account, way = ACCOUNTS.get(actor, id=number), "on" if active else "off"
    return act(
        request,
        actor,
        ActionForm,
        lambda form, by: service.change_account(account, service.AccountChange(active=active), by=by),
        title=f"Switch {way} {account.name}",
        intro=intro,
        submit=f"Switch {way}",
        back=_page_of(account),
        done=f"{account.name} is switched {way}.",
    )


@page("accounts/<number:number>/off", Right.SET_UP)
def switch_account_off(request: HttpRequest, actor: Actor, number: int) -> HttpResponse:
    intro = "It is signed out at once, cannot sign anything, and its keys stop working. Its records stay."
    return _switch(request, actor, number, active=False, intro=intro)


@page("accounts/<number:number>/on", Right.SET_UP)
def switch_account_on(request: HttpRequest, actor: Actor, number: int) -> HttpResponse:
    return _switch(request, actor, number, active=True, intro="Its password and its keys work again.")


@page("accounts/<number:number>/password", Right.SET_UP)
def reset_password(request: HttpRequest, actor: Actor, number: int) -> HttpResponse:
    if number == actor.id:
        # A reset would sign them out, with the only copy of the password on an answer that may get lost.
        return redirect("password")
    account = ACCOUNTS.get(actor, id=number)
    return act(
        request,
        actor,
        ActionForm,
        lambda form, by: service.reset_password(account, by=by, seed=seed_of(request)),
        title=f"New password for {account.name}",
        intro="The old one stops working, they are signed out everywhere, and a lockout ends.",
        submit="Make a new password",
        back=_page_of(account),
        done=lambda reset: _password_page(request, reset, _page_of(reset)),
    )


@page("accounts/<number:number>/second-factor/reset", Right.SET_UP)
def reset_second_factor(request: HttpRequest, actor: Actor, number: int) -> HttpResponse:
    if number == actor.id:
        # Or whoever found an admin's screen unattended could take it off, with no password and no code.
        return redirect("second_factor")
    account = ACCOUNTS.get(actor, id=number)
    return act(
        request,
        actor,
        ActionForm,
        lambda form, by: second_factor.reset(account, by=by),
        title=f"Reset the second factor of {account.name}",
        intro="Be sure who is asking: the password alone then signs them in, until they set up a new one. "
        "Their app and recovery codes stop working, they are signed out everywhere, and a lockout ends.",
        submit="Reset second factor",
        back=_page_of(account),
        done=f"The second factor of {account.name} is reset.",
    )


@page("accounts/<number:number>/key", Right.SET_UP)
def issue_key(request: HttpRequest, actor: Actor, number: int) -> HttpResponse:
    account = ACCOUNTS.get(actor, id=number)
    return act(
        request,
        actor,
        KeyForm if account.role in keys.BINDABLE else ActionForm,
        lambda form, by: keys.issue_key(
            form.read(keys.NewKey, account=account.name), by=by, seed=seed_of(request)
        ),
        title=f"Issue a key for {account.name}",
        intro=f"A program with this key acts as {account.name}, in the role {account.role}.",
        submit="Issue key",
        back=_page_of(account),
        done=lambda key: _key_page(request, key),
    )


@page("accounts/keys/<id:id>/revoke", Right.SET_UP)
def revoke_key(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    key = KEYS.get(actor, id=id)
    return act(
        request,
        actor,
        ActionForm,
        lambda form, by: keys.revoke_key(key, by=by),
        title=f"Revoke a key of {key.account.name}",
        intro=f"The key that begins {key.prefix} stops working at once, for good.",
        submit="Revoke key",
        back=_page_of(key.account),
        done=f"The key that begins {key.prefix} is revoked.",
    )
