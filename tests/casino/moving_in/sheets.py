"""A sheet of each kind, and the ways to send one."""

import csv
import io

CLEAN = {
    "tables": """code,ruleset,seats,min_bet,max_bet,decisions,round_pause
BJ01,strip,7,25,5000,,
BJ02,strip,5,12.50,1250.50,inferred,7.5
101,High-Limit,6,1000,,keyed,
""",
    "staff": """name,role,badge
Zoë Müller,pit,00114
José O'Neill,dealer,207
Ann Lee,device,D-9
""",
    "patrons": """name,cards,id_on_file,status,until,reason,credit_limit
Zoë Müller,001001,yes,,,,5000
José O'Neill,2002;AB 77,no,barred,2099-03-14,Threw dice,
Ann Lee,,,self_excluded,2099-04-05,,1250.50
""",
}


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def call(client, kind, sheet, query="", **more):
    content = sheet if isinstance(sheet, bytes) else sheet.encode()
    return client.call("POST", f"/imports/{kind}?{query}", content, **more)


def send(client, kind, sheet, query="", **more):
    answer = call(client, kind, sheet, query, **more)
    assert answer.status_code == 201, answer.content
    return answer.json()


def outcomes(client, kind, sheet, query=""):
    return [row["outcome"] for row in send(client, kind, sheet, query)["result"]["rows"]]


def refusal(client, kind, sheet, query=""):
    answer = call(client, kind, sheet, query)
    assert answer.status_code == 400, answer.content
    return answer.json()


def bad_cells(client, kind, sheet, query=""):
    """The message for each, by its row and column."""
    return {
        (each["row"], each["column"]): each["message"] for each in refusal(client, kind, sheet, query)["rows"]
    }


def with_rules(casino):
    for code in ("strip", "High-Limit"):
        casino.admin.post("/rulesets", {"code": code})
    return casino


def importer(casino, kind):
    return casino.cage if kind == "patrons" else casino.admin
