"""Writing bundles: a whole journal, or one round with its proofs."""

from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from casino.audit.evidence.sealing import Broken, records_of, seal, seal_all
from casino.audit.evidence.signer import Signer
from tables.errors import WrongState
from tables.evidence import bundles
from tables.evidence.bundles import Manifest
from tables.evidence.merkle import TILE, audit_path, leaf_hash, root_of
from tables.journal.kinds import RecordKind
from tables.journal.reading import first_secret
from tables.journal.records import HOUSE, journal_name, table_code
from tables.models import Record, Round, Table
from tables.values import codec


class Exported(NamedTuple):
    """A broken journal is still exported, under its last checkpoint, so that `verify` can say where."""

    records: int
    manifest: Manifest
    broken: list[Broken]


def export_journal(table: Table | None, file: IO[bytes]) -> Exported:
    """A table's journal; or the house's, with the checkpoint of every table."""
    signer, journal = Signer(), journal_name(table.code) if table else HOUSE
    broken = [] if table else [each for each in seal_all() if each.journal != HOUSE]
    try:
        last = seal(signer, journal, thorough=True)
    except Broken as error:
        if (kept := signer.last_seal(journal)) is None:
            raise
        last, broken = kept, [error, *broken]
    size, manifest = last.checkpoint.size, Manifest(bundles.FORMAT, "journal")
    if table and (secret := first_secret(table)) and secret.number == size + 1:
        manifest.stopped_before, manifest.stopped_because = secret
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as bundle:
        bundle.writestr(bundles.CHECKPOINT, last.note)
        bundle.writestr(bundles.MANIFEST, codec.encode(manifest))
        bundle.writestr(bundles.TILES, b"".join(signer.tiles(journal, 0, size // TILE)))
        with bundle.open(bundles.JOURNAL, "w", force_zip64=True) as lines:
            for _, body in records_of(table, 0, size):
                lines.write(body + b"\n")
        for name in () if table else sorted(signer.journals() - {HOUSE}):
            if of_table := signer.last_seal(name):
                bundle.writestr(bundles.TABLE_CHECKPOINTS + table_code(name), of_table.note)
    return Exported(size, manifest, broken)


def export_round(round_: Round, file: IO[bytes]) -> Exported:
    """The round's records and its shoe's, which has the rules. The proofs show nothing of any other record."""
    signer, table = Signer(), round_.table
    journal = journal_name(table.code)
    last = seal(signer, journal)
    size = last.checkpoint.size
    own = Record.objects.filter(subject=round_.id, kind=RecordKind.ROUND)
    shoe = (
        Record.objects.filter(subject=round_.shoe_id, kind=RecordKind.SHOE_OPENED)
        if round_.shoe_id
        else own.none()
    )
    records = list((own | shoe).order_by("number").values_list("number", "body"))
    if round_.status == Round.Status.IN_PLAY or not records or records[-1][0] > size:
        raise WrongState(
            "round_in_play", "This round is not sealed yet. It will be once the round in play is over."
        )

    tiles = signer.tiles(journal, 0, size // TILE)
    if rest := _leaves(table, size // TILE, size):
        tiles.append(root_of(rest))
    manifest = Manifest(
        bundles.FORMAT, "round", round_.id, inferred=bool(round_.inferred), assumed=round_.assumed
    )
    for number, _ in records:
        tile, place = divmod(number - 1, TILE)
        manifest.proofs.append(audit_path(_leaves(table, tile, size), place) + audit_path(tiles, tile))
    with ZipFile(file, "w", ZIP_DEFLATED) as bundle:
        bundle.writestr(bundles.CHECKPOINT, last.note)
        bundle.writestr(bundles.MANIFEST, codec.encode(manifest))
        bundle.writestr(bundles.JOURNAL, "".join(f"{body}\n" for _, body in records))
    return Exported(len(records), manifest, [])


def _leaves(table: Table, tile: int, size: int) -> list[bytes]:
    return [leaf_hash(body) for _, body in records_of(table, tile * TILE, min((tile + 1) * TILE, size))]
