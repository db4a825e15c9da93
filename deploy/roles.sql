-- Pitbook's database and its two roles. Run once, with psql 15 or newer, as a superuser.
-- The passwords come from the environment, so that they are in no file and no command line.
\set ON_ERROR_STOP on
\getenv owner_password PITBOOK_OWNER_PASSWORD
\getenv app_password PITBOOK_APP_PASSWORD

BEGIN;
CREATE ROLE pitbook_owner LOGIN PASSWORD :'owner_password';
CREATE ROLE pitbook_app LOGIN PASSWORD :'app_password';
COMMIT;
CREATE DATABASE pitbook OWNER pitbook_owner TEMPLATE template0 ENCODING 'UTF8' LC_COLLATE 'C' LC_CTYPE 'C.UTF-8';
REVOKE ALL ON DATABASE pitbook FROM PUBLIC;

ALTER DATABASE pitbook SET jit = off;
-- A failed statement, or the row it was about, can hold a hole card.
ALTER DATABASE pitbook SET log_min_error_statement = panic;
ALTER DATABASE pitbook SET log_error_verbosity = terse;
