import datetime

import django.db.models.deletion
from django.db import migrations, models

import ledger.ids
import tables.models.floor


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="SignOff",
            fields=[
                ("gaming_day", models.DateField(primary_key=True, serialize=False)),
                ("by", models.TextField()),
                ("badge", models.TextField()),
                ("at", models.DateTimeField()),
                ("note", models.TextField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.TextField(unique=True)),
                ("ruleset", models.TextField()),
                ("seats", models.SmallIntegerField()),
                ("min_bet", models.BigIntegerField()),
                ("max_bet", models.BigIntegerField(null=True)),
                ("retired", models.BooleanField(default=False)),
                ("journal_length", models.BigIntegerField(default=0)),
                (
                    "closed_at_record",
                    models.BigIntegerField(
                        default=0, help_text="Where a shoe or shift last closed: seal up to here soon."
                    ),
                ),
                ("rounds_dealt", models.BigIntegerField(default=0)),
                ("banker", models.TextField(null=True)),
                ("banker_run", models.IntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="House",
            fields=[
                ("id", models.SmallIntegerField(default=1, primary_key=True, serialize=False)),
                ("name", models.TextField(default="Pitbook")),
                ("time_zone", models.TextField()),
                ("day_starts_at", models.TimeField(default=datetime.time(6, 0))),
                ("currency", models.TextField(default="USD")),
                ("tray_threshold", models.BigIntegerField(default=2500)),
                ("drop_threshold", models.BigIntegerField(default=2500)),
                ("cash_log_from", models.BigIntegerField(default=300000)),
                ("cash_flag_above", models.BigIntegerField(default=1000000)),
                ("denominations", models.JSONField(default=tables.models.floor.usual_denominations)),
                ("slip_signers", models.JSONField(default=tables.models.floor.all_signers)),
                ("journal_length", models.BigIntegerField(default=0)),
                ("slips_issued", models.BigIntegerField(default=0)),
                ("markers_issued", models.BigIntegerField(default=0)),
            ],
            options={
                "constraints": [models.CheckConstraint(condition=models.Q(("id", 1)), name="one_house")],
            },
        ),
        migrations.CreateModel(
            name="Record",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "journal", "number", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("journal", models.BigIntegerField(help_text="The table's id, or 0 for the house.")),
                ("number", models.BigIntegerField()),
                ("kind", models.TextField()),
                ("time", models.DateTimeField()),
                ("shift", models.UUIDField(db_index=True, null=True)),
                ("subject", models.UUIDField(db_index=True, null=True)),
                (
                    "device",
                    models.BigIntegerField(
                        help_text="The account that sent it, if that is a device's.", null=True
                    ),
                ),
                ("body", models.TextField()),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("device__isnull", False)),
                        fields=["device", "time"],
                        name="last_heard",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="RuleSet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.TextField()),
                ("version", models.IntegerField()),
                ("preset", models.TextField()),
                ("rules_json", models.TextField()),
                ("created_at", models.DateTimeField()),
                ("created_by", models.TextField()),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("code", "version"), name="ruleset_version")],
            },
        ),
        migrations.CreateModel(
            name="Shift",
            fields=[
                ("id", models.UUIDField(default=ledger.ids.new_id, primary_key=True, serialize=False)),
                ("gaming_day", models.DateField(db_index=True)),
                (
                    "status",
                    models.TextField(
                        choices=[("open", "Open"), ("closed", "Closed"), ("counted", "Counted")],
                        default="open",
                    ),
                ),
                ("dealer", models.TextField(null=True)),
                ("reference", models.TextField(null=True)),
                ("opened_at", models.DateTimeField()),
                ("opened_by", models.TextField()),
                ("opener_badge", models.TextField()),
                ("game", models.TextField(help_text="The code of the table's rule set at the opener.")),
                ("opener_chips", models.JSONField()),
                ("opener", models.BigIntegerField()),
                ("closed_at", models.DateTimeField(null=True)),
                ("closed_by", models.TextField(null=True)),
                ("closer_badge", models.TextField(null=True)),
                ("closer_chips", models.JSONField(null=True)),
                ("closer", models.BigIntegerField(null=True)),
                (
                    "coverage",
                    models.TextField(
                        choices=[("full", "Full"), ("partial", "Partial"), ("none", "None")], default="full"
                    ),
                ),
                ("signed_off", models.BooleanField(default=False)),
                ("opener_now", models.BigIntegerField()),
                ("closer_now", models.BigIntegerField(null=True)),
                ("cash_now", models.BigIntegerField(null=True)),
                ("due", models.BigIntegerField(default=0)),
                ("rulings", models.BigIntegerField(default=0)),
                ("mispays", models.BigIntegerField(default=0)),
                ("fills", models.BigIntegerField(default=0)),
                ("credits", models.BigIntegerField(default=0)),
                ("buy_ins", models.BigIntegerField(default=0)),
                ("markers", models.BigIntegerField(default=0)),
                ("cash", models.BigIntegerField(default=0)),
                ("settled", models.BigIntegerField(default=0)),
                ("payouts", models.BigIntegerField(default=0)),
                ("observed", models.BigIntegerField(default=0)),
                (
                    "rolled_from",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="rolled_into",
                        to="tables.shift",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="shifts", to="tables.table"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DropCount",
            fields=[
                ("id", models.UUIDField(default=ledger.ids.new_id, primary_key=True, serialize=False)),
                ("cash", models.BigIntegerField()),
                ("by", models.TextField()),
                ("badge", models.TextField()),
                ("at", models.DateTimeField()),
                ("reference", models.TextField(null=True)),
                (
                    "struck",
                    models.BooleanField(
                        default=False, help_text="The count that it was part of has been reversed."
                    ),
                ),
                (
                    "shift",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="counts", to="tables.shift"
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
            },
        ),
        migrations.CreateModel(
            name="DealerTurn",
            fields=[
                ("id", models.UUIDField(default=ledger.ids.new_id, primary_key=True, serialize=False)),
                ("dealer", models.TextField()),
                ("since", models.DateTimeField()),
                ("by", models.TextField()),
                (
                    "shift",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="turns", to="tables.shift"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DropBox",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("tables.shift",),
        ),
        migrations.CreateModel(
            name="Shoe",
            fields=[
                ("id", models.UUIDField(default=ledger.ids.new_id, primary_key=True, serialize=False)),
                (
                    "from_sheet",
                    models.BooleanField(
                        default=False, help_text="Its `reference` is then the sheet's name for it."
                    ),
                ),
                ("cut_by", models.TextField(null=True)),
                ("reference", models.TextField(null=True)),
                ("opened_at", models.DateTimeField()),
                ("closed_at", models.DateTimeField(null=True)),
                (
                    "studied",
                    models.BooleanField(default=False, help_text="Game protection has looked at it."),
                ),
                ("burned", models.JSONField(default=list)),
                ("seen", models.JSONField(default=dict)),
                (
                    "last_shift",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="tables.shift"
                    ),
                ),
                (
                    "ruleset",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="tables.ruleset"
                    ),
                ),
                (
                    "shift",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="shoes", to="tables.shift"
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="shoes", to="tables.table"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("number", models.BigIntegerField()),
                ("gaming_day", models.DateField()),
                ("dealer", models.TextField(null=True)),
                ("source", models.TextField()),
                ("reference", models.TextField(null=True)),
                (
                    "fingerprint",
                    models.TextField(
                        help_text="Of a round from a sheet, so that it comes in once.", null=True
                    ),
                ),
                ("replaces", models.UUIDField(null=True)),
                ("replaced_by", models.UUIDField(null=True)),
                ("at", models.DateTimeField(db_index=True)),
                ("recorded_at", models.DateTimeField()),
                ("closed_at", models.DateTimeField(null=True)),
                (
                    "status",
                    models.TextField(
                        choices=[("in_play", "In Play"), ("settled", "Settled"), ("void", "Void")]
                    ),
                ),
                ("view_json", models.TextField()),
                (
                    "ruleset",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="tables.ruleset",
                    ),
                ),
                (
                    "shift",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="rounds",
                        to="tables.shift",
                    ),
                ),
                (
                    "shoe",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="rounds",
                        to="tables.shoe",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="rounds",
                        to="tables.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Slip",
            fields=[
                ("id", models.UUIDField(default=ledger.ids.new_id, primary_key=True, serialize=False)),
                ("number", models.BigIntegerField(unique=True)),
                ("kind", models.TextField()),
                ("chips", models.JSONField()),
                ("amount", models.BigIntegerField()),
                (
                    "status",
                    models.TextField(
                        choices=[("pending", "Pending"), ("posted", "Posted"), ("void", "Void")],
                        db_index=True,
                        default="pending",
                    ),
                ),
                (
                    "signers",
                    models.JSONField(
                        help_text="The roles that must sign, as the house asked when it was requested."
                    ),
                ),
                ("at", models.DateTimeField()),
                ("by", models.TextField()),
                ("badge", models.TextField()),
                ("reference", models.TextField(null=True)),
                ("posted_at", models.DateTimeField(null=True)),
                ("voided_at", models.DateTimeField(null=True)),
                (
                    "shift",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="slips", to="tables.shift"
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="slips", to="tables.table"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Marker",
            fields=[
                ("id", models.UUIDField(default=ledger.ids.new_id, primary_key=True, serialize=False)),
                ("number", models.BigIntegerField(unique=True)),
                ("player", models.TextField(null=True)),
                ("amount", models.BigIntegerField()),
                ("owed", models.BigIntegerField()),
                (
                    "status",
                    models.TextField(
                        choices=[
                            ("in_pit", "In Pit"),
                            ("in_cage", "In Cage"),
                            ("repaid", "Repaid"),
                            ("void", "Void"),
                        ],
                        db_index=True,
                        default="in_pit",
                    ),
                ),
                ("issued_at", models.DateTimeField()),
                ("transferred_at", models.DateTimeField(null=True)),
                ("closed_at", models.DateTimeField(null=True)),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="markers", to="tables.table"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Limits",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField()),
                ("set_by", models.TextField()),
                ("ruleset", models.TextField()),
                ("seats", models.SmallIntegerField()),
                ("min_bet", models.BigIntegerField()),
                ("max_bet", models.BigIntegerField(null=True)),
                ("retired", models.BooleanField()),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="history", to="tables.table"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Finding",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("gaming_day", models.DateField(db_index=True)),
                ("code", models.TextField()),
                ("seat", models.SmallIntegerField(null=True)),
                ("amount", models.BigIntegerField(null=True)),
                ("rule", models.TextField(null=True)),
                ("detail", models.TextField()),
                ("dealer", models.TextField(null=True)),
                ("player", models.TextField(null=True)),
                (
                    "confidential",
                    models.BooleanField(
                        default=False, help_text="For auditors only: it may be about the pit."
                    ),
                ),
                ("raised_at", models.DateTimeField()),
                ("raised_by", models.TextField()),
                (
                    "status",
                    models.TextField(
                        choices=[("open", "Open"), ("resolved", "Resolved"), ("superseded", "Superseded")],
                        default="open",
                    ),
                ),
                ("resolved_at", models.DateTimeField(null=True)),
                ("resolved_by", models.TextField(null=True)),
                ("note", models.TextField(null=True)),
                (
                    "round",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="findings",
                        to="tables.round",
                    ),
                ),
                (
                    "shift",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="findings",
                        to="tables.shift",
                    ),
                ),
                (
                    "shoe",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="findings",
                        to="tables.shoe",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="findings",
                        to="tables.table",
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
            },
        ),
        migrations.CreateModel(
            name="Exchange",
            fields=[
                ("id", models.UUIDField(default=ledger.ids.new_id, primary_key=True, serialize=False)),
                (
                    "kind",
                    models.TextField(
                        choices=[
                            ("buy_in", "Buy In"),
                            ("repayment", "Repayment"),
                            ("make_good", "Make Good"),
                            ("purchase", "Purchase"),
                            ("redemption", "Redemption"),
                            ("issue", "Issue"),
                            ("withdrawal", "Withdrawal"),
                        ]
                    ),
                ),
                (
                    "tender",
                    models.TextField(help_text="What was handed in: cash, marker or chips.", null=True),
                ),
                ("amount", models.BigIntegerField()),
                ("player", models.TextField(db_index=True, null=True)),
                ("gaming_day", models.DateField(db_index=True)),
                ("at", models.DateTimeField()),
                ("by", models.TextField()),
                ("reference", models.TextField(null=True)),
                ("reversed_at", models.DateTimeField(null=True)),
                ("reversed_by", models.TextField(null=True)),
                ("reason", models.TextField(null=True)),
                ("reversed_on", models.DateField(null=True)),
                (
                    "finding",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="exchanges",
                        to="tables.finding",
                    ),
                ),
                (
                    "marker",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="exchanges",
                        to="tables.marker",
                    ),
                ),
                (
                    "shift",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="exchanges",
                        to="tables.shift",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="exchanges",
                        to="tables.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Draw",
            fields=[
                ("id", models.UUIDField(default=ledger.ids.new_id, primary_key=True, serialize=False)),
                ("record", models.BigIntegerField()),
                ("position", models.SmallIntegerField(null=True)),
                ("card", models.TextField()),
                ("sequence", models.BigIntegerField(null=True)),
                (
                    "status",
                    models.TextField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("placed", "Placed"),
                            ("burned", "Burned"),
                            ("unplaced", "Unplaced"),
                        ]
                    ),
                ),
                (
                    "secret",
                    models.BooleanField(
                        default=True, help_text="Until it has stopped waiting and that round is over."
                    ),
                ),
                ("at", models.DateTimeField(null=True)),
                ("received_at", models.DateTimeField()),
                (
                    "round",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="draws",
                        to="tables.round",
                    ),
                ),
                (
                    "shoe",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="draws",
                        to="tables.shoe",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="draws",
                        to="tables.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SeatResult",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "round_id", "seat", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("seat", models.SmallIntegerField()),
                ("player", models.TextField(null=True)),
                ("bet", models.BigIntegerField()),
                ("wagered", models.BigIntegerField()),
                ("due", models.BigIntegerField()),
                ("paid", models.BigIntegerField(null=True)),
                (
                    "round",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="results",
                        to="tables.round",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("player__isnull", False)),
                        fields=["player", "round"],
                        name="seat_player",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Signature",
            fields=[
                ("id", models.UUIDField(default=ledger.ids.new_id, primary_key=True, serialize=False)),
                ("paper", models.TextField(help_text="slip, void, opener or closer")),
                ("role", models.TextField()),
                ("by", models.TextField()),
                ("badge", models.TextField()),
                ("at", models.DateTimeField()),
                ("reason", models.TextField(null=True)),
                (
                    "struck",
                    models.BooleanField(
                        default=False, help_text="The figure that it was given for has been corrected."
                    ),
                ),
                (
                    "shift",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="signatures",
                        to="tables.shift",
                    ),
                ),
                (
                    "slip",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="signatures",
                        to="tables.slip",
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
                "constraints": [
                    models.UniqueConstraint(fields=("slip", "paper", "badge"), name="nobody_signs_twice"),
                    models.UniqueConstraint(
                        condition=models.Q(("paper", "slip")),
                        fields=("slip", "role"),
                        name="one_signer_a_role",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("slip", None), ("struck", False)),
                        fields=("shift", "paper"),
                        name="one_countersignature",
                    ),
                ],
            },
        ),
        migrations.AddIndex(
            model_name="shoe",
            index=models.Index(condition=models.Q(("studied", False)), fields=["id"], name="shoes_to_study"),
        ),
        migrations.AddConstraint(
            model_name="shoe",
            constraint=models.UniqueConstraint(
                condition=models.Q(("closed_at", None)), fields=("table",), name="one_open_shoe"
            ),
        ),
        migrations.AddConstraint(
            model_name="shift",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "open")), fields=("table",), name="one_open_shift"
            ),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(fields=["gaming_day", "id"], name="round_by_day"),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(fields=["dealer", "id"], name="round_by_dealer"),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                fields=["reference"], condition=models.Q(reference__isnull=False), name="round_by_reference"
            ),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                fields=["id"],
                condition=models.Q(status="void") | ~models.Q(source="live"),
                name="unusual_rounds",
            ),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(fields=["table", "id"], name="round_by_table"),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                condition=models.Q(("fingerprint__isnull", False)),
                fields=["fingerprint"],
                name="round_from_sheet",
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(fields=("table", "number"), name="round_number"),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "in_play")), fields=("table",), name="one_round_in_play"
            ),
        ),
        migrations.AddIndex(
            model_name="finding",
            index=models.Index(condition=models.Q(("status", "open")), fields=["id"], name="open_findings"),
        ),
        migrations.AddIndex(
            model_name="draw",
            index=models.Index(fields=["table", "record"], name="draw_by_table"),
        ),
        migrations.AddIndex(
            model_name="draw",
            index=models.Index(condition=models.Q(("secret", True)), fields=["table"], name="secret_draws"),
        ),
    ]
