"""The database keeps the balances and refuses edits, whoever is connected."""

from django.db import migrations

FORWARD = """
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% on % is refused: mistakes are reversed, not edited', TG_OP, TG_TABLE_NAME
        USING ERRCODE = 'restrict_violation';
END $$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_entry
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_transfer
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
-- Only keep_balances, which runs one trigger deep, may change an account.
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_account
    FOR EACH STATEMENT WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION refuse_change();
CREATE TRIGGER opens_empty BEFORE INSERT ON ledger_account
    FOR EACH ROW WHEN (NEW.balance <> 0) EXECUTE FUNCTION refuse_change();

-- It runs as its owner, so the application's role needs no right to update accounts.
CREATE FUNCTION keep_balances() RETURNS trigger LANGUAGE plpgsql
SECURITY DEFINER SET search_path FROM CURRENT AS $$
DECLARE
    change record;
BEGIN
    IF EXISTS (
        SELECT FROM added
        WHERE (SELECT id FROM ledger_entry WHERE id = entry_id) IS NULL
           OR ((SELECT asset FROM ledger_account WHERE code = source_id)
             = (SELECT asset FROM ledger_account WHERE code = target_id)) IS NOT TRUE
    ) THEN
        RAISE EXCEPTION 'a transfer needs an entry and two accounts of one asset'
            USING ERRCODE = 'check_violation';
    END IF;
    -- In the order of their codes, so that two writers cannot each hold an account the other needs.
    FOR change IN
        SELECT code, sum(leg.cents) AS cents
        FROM added, LATERAL (VALUES (target_id, cents), (source_id, -cents)) leg(code, cents)
        GROUP BY code ORDER BY code
    LOOP
        UPDATE ledger_account SET balance = balance + change.cents WHERE code = change.code;
    END LOOP;
    RETURN NULL;
END $$;

CREATE TRIGGER keep_balances AFTER INSERT ON ledger_transfer REFERENCING NEW TABLE AS added
    FOR EACH STATEMENT EXECUTE FUNCTION keep_balances();
"""


class Migration(migrations.Migration):
    dependencies = [("ledger", "0001_initial")]
    operations = [migrations.RunSQL(FORWARD, "DROP FUNCTION keep_balances, refuse_change CASCADE")]
