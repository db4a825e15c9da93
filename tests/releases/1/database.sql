SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA pgmq;

CREATE TYPE pgmq.message_record AS (
	msg_id bigint,
	read_ct integer,
	enqueued_at timestamp with time zone,
	last_read_at timestamp with time zone,
	vt timestamp with time zone,
	message jsonb,
	headers jsonb
);

CREATE TYPE pgmq.metrics_result AS (
	queue_name text,
	queue_length bigint,
	newest_msg_age_sec integer,
	oldest_msg_age_sec integer,
	total_messages bigint,
	scrape_time timestamp with time zone,
	queue_visible_length bigint,
	default_partition_length bigint
);

CREATE TYPE pgmq.queue_record AS (
	queue_name character varying,
	is_partitioned boolean,
	is_unlogged boolean,
	created_at timestamp with time zone
);

CREATE FUNCTION pgmq._belongs_to_pgmq(table_name text) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    sql TEXT;
    result BOOLEAN;
BEGIN
  SELECT EXISTS (
    SELECT 1
    FROM pg_depend
    WHERE refobjid = (SELECT oid FROM pg_extension WHERE extname = 'pgmq')
    AND objid = (
        SELECT oid
        FROM pg_class
        WHERE relname = table_name
    )
  ) INTO result;
  RETURN result;
END;
$$;

CREATE FUNCTION pgmq._create_fifo_index_if_not_exists(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $_$
DECLARE
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
    index_name TEXT := qtable || '_fifo_idx';
BEGIN
    -- Create GIN index on headers for efficient FIFO key lookups
    EXECUTE FORMAT(
        $QUERY$
        CREATE INDEX IF NOT EXISTS %I ON pgmq.%I USING GIN (headers);
        $QUERY$,
        index_name, qtable
    );
END;
$_$;

CREATE FUNCTION pgmq._ensure_pg_partman_installed() RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  IF NOT pgmq._extension_exists('pg_partman') THEN
    RAISE EXCEPTION 'pg_partman is required for partitioned queues';
  END IF;
END;
$$;

CREATE FUNCTION pgmq._extension_exists(extension_name text) RETURNS boolean
    LANGUAGE sql
    AS $$
SELECT EXISTS (
    SELECT 1
    FROM pg_extension
    WHERE extname = extension_name
)
$$;

CREATE FUNCTION pgmq._get_partition_col(partition_interval text) RETURNS text
    LANGUAGE plpgsql
    AS $$
DECLARE
  num INTEGER;
BEGIN
    BEGIN
        num := partition_interval::INTEGER;
        RETURN 'msg_id';
    EXCEPTION
        WHEN others THEN
            RETURN 'enqueued_at';
    END;
END;
$$;

CREATE FUNCTION pgmq._get_pg_partman_major_version() RETURNS integer
    LANGUAGE sql
    AS $$
  SELECT split_part(extversion, '.', 1)::INT
  FROM pg_extension
  WHERE extname = 'pg_partman'
$$;

CREATE FUNCTION pgmq._get_pg_partman_schema() RETURNS text
    LANGUAGE sql
    AS $$
  SELECT
    extnamespace::regnamespace::text
  FROM
    pg_extension
  WHERE
    extname = 'pg_partman';
$$;

CREATE FUNCTION pgmq._send_batch(queue_name text, msgs jsonb[], headers jsonb[], delay timestamp with time zone) RETURNS SETOF bigint
    LANGUAGE plpgsql
    AS $_$
DECLARE
    sql TEXT;
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
BEGIN
    sql := FORMAT(
            $QUERY$
        INSERT INTO pgmq.%I (vt, message, headers)
        SELECT $2, unnest($1), unnest(coalesce($3, ARRAY[]::jsonb[]))
        RETURNING msg_id;
        $QUERY$,
            qtable
           );
    RETURN QUERY EXECUTE sql USING msgs, delay, headers;
END;
$_$;

CREATE FUNCTION pgmq._validate_batch_params(msgs jsonb[], headers jsonb[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    -- Validate that msgs is not NULL or empty
    IF msgs IS NULL OR array_length(msgs, 1) IS NULL THEN
        RAISE EXCEPTION 'msgs cannot be NULL or empty';
    END IF;

    -- Validate that headers array length matches msgs array length if headers is provided
    -- Note: array_length returns NULL for empty arrays, so we use COALESCE to treat empty arrays as length 0
    IF headers IS NOT NULL AND COALESCE(array_length(headers, 1), 0) != COALESCE(array_length(msgs, 1), 0) THEN
        RAISE EXCEPTION 'headers array length (%) must match msgs array length (%)',
            COALESCE(array_length(headers, 1), 0), COALESCE(array_length(msgs, 1), 0);
    END IF;
END;
$$;

CREATE FUNCTION pgmq.acquire_queue_lock(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('pgmq.queue_' || queue_name));
END;
$$;

CREATE FUNCTION pgmq.archive(queue_name text, msg_ids bigint[]) RETURNS SETOF bigint
    LANGUAGE plpgsql
    AS $_$
DECLARE
    sql TEXT;
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
    atable TEXT := pgmq.format_table_name(queue_name, 'a');
BEGIN
    sql := FORMAT(
        $QUERY$
        WITH archived AS (
            DELETE FROM pgmq.%I
            WHERE msg_id = ANY($1)
            RETURNING msg_id, vt, read_ct, enqueued_at, last_read_at, message, headers
        )
        INSERT INTO pgmq.%I (msg_id, vt, read_ct, enqueued_at, last_read_at, message, headers)
        SELECT msg_id, vt, read_ct, enqueued_at, last_read_at, message, headers
        FROM archived
        RETURNING msg_id;
        $QUERY$,
        qtable, atable
    );
    RETURN QUERY EXECUTE sql USING msg_ids;
END;
$_$;

CREATE FUNCTION pgmq.archive(queue_name text, msg_id bigint) RETURNS boolean
    LANGUAGE plpgsql
    AS $_$
DECLARE
    sql TEXT;
    result BIGINT;
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
    atable TEXT := pgmq.format_table_name(queue_name, 'a');
BEGIN
    sql := FORMAT(
        $QUERY$
        WITH archived AS (
            DELETE FROM pgmq.%I
            WHERE msg_id = $1
            RETURNING msg_id, vt, read_ct, enqueued_at, last_read_at, message, headers
        )
        INSERT INTO pgmq.%I (msg_id, vt, read_ct, enqueued_at, last_read_at, message, headers)
        SELECT msg_id, vt, read_ct, enqueued_at, last_read_at, message, headers
        FROM archived
        RETURNING msg_id;
        $QUERY$,
        qtable, atable
    );
    EXECUTE sql USING msg_id INTO result;
    RETURN NOT (result IS NULL);
END;
$_$;

CREATE FUNCTION pgmq.bind_topic(pattern text, queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pgmq.validate_topic_pattern(pattern);
    IF queue_name IS NULL OR queue_name = '' THEN
        RAISE EXCEPTION 'queue_name cannot be NULL or empty';
    END IF;

    IF NOT EXISTS (SELECT 1 FROM pgmq.meta WHERE meta.queue_name = bind_topic.queue_name) THEN
        RAISE EXCEPTION 'Queue "%" does not exist. Create the queue first using pgmq.create()', queue_name;
    END IF;

    INSERT INTO pgmq.topic_bindings (pattern, queue_name)
    VALUES (pattern, queue_name)
    ON CONFLICT ON CONSTRAINT topic_bindings_unique_pattern_queue DO NOTHING;
END;
$$;

CREATE FUNCTION pgmq.convert_archive_partitioned(table_name text, partition_interval text DEFAULT '10000'::text, retention_interval text DEFAULT '100000'::text, leading_partition integer DEFAULT 10) RETURNS void
    LANGUAGE plpgsql
    AS $_$
DECLARE
  a_table_name TEXT := pgmq.format_table_name(table_name, 'a');
  a_table_name_old TEXT := pgmq.format_table_name(table_name, 'a') || '_old';
  qualified_a_table_name TEXT := format('pgmq.%I', a_table_name);
  partition_col TEXT;
  a_partition_col TEXT;
BEGIN

  PERFORM c.relkind
    FROM pg_class c
    JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relname = a_table_name
    AND c.relkind = 'p';

  IF FOUND THEN
    RAISE NOTICE 'Table %s is already partitioned', a_table_name;
    RETURN;
  END IF;

  PERFORM c.relkind
    FROM pg_class c
    JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relname = a_table_name
    AND c.relkind = 'r';

  IF NOT FOUND THEN
    RAISE NOTICE 'Table %s does not exists', a_table_name;
    RETURN;
  END IF;

  SELECT pgmq._get_partition_col(partition_interval) INTO partition_col;

  -- For archive tables, use archived_at for time-based partitioning
  IF partition_col = 'enqueued_at' THEN
    a_partition_col := 'archived_at';
  ELSE
    a_partition_col := partition_col;
  END IF;

  EXECUTE 'ALTER TABLE ' || qualified_a_table_name || ' RENAME TO ' || a_table_name_old;

  -- When partitioning by time (archived_at), we need to exclude constraints and indexes
  -- because the existing PRIMARY KEY on msg_id alone is incompatible with partitioning by archived_at.
  -- When partitioning by msg_id, we can keep all constraints including PRIMARY KEY.
  IF a_partition_col = 'archived_at' THEN
    EXECUTE format( 'CREATE TABLE pgmq.%I (LIKE pgmq.%I including defaults including generated including storage including comments) PARTITION BY RANGE (%I)', a_table_name, a_table_name_old, a_partition_col );
  ELSE
    EXECUTE format( 'CREATE TABLE pgmq.%I (LIKE pgmq.%I including all) PARTITION BY RANGE (%I)', a_table_name, a_table_name_old, a_partition_col );
  END IF;

  EXECUTE 'ALTER INDEX pgmq.archived_at_idx_' || table_name || ' RENAME TO archived_at_idx_' || table_name || '_old';
  EXECUTE 'CREATE INDEX archived_at_idx_'|| table_name || ' ON ' || qualified_a_table_name ||'(archived_at)';

  -- https://github.com/pgpartman/pg_partman/blob/master/doc/pg_partman.md
  -- p_parent_table - the existing parent table. MUST be schema qualified, even if in public schema.
  EXECUTE FORMAT(
    $QUERY$
    SELECT %I.create_parent(
      p_parent_table := %L,
      p_control := %L,
      p_interval := %L,
      p_type := case
        when pgmq._get_pg_partman_major_version() = 5 then 'range'
        else 'native'
      end
    )
    $QUERY$,
    pgmq._get_pg_partman_schema(),
    qualified_a_table_name,
    a_partition_col,
    partition_interval
  );

  EXECUTE FORMAT(
    $QUERY$
    UPDATE %I.part_config
    SET
      retention = %L,
      retention_keep_table = false,
      retention_keep_index = false,
      infinite_time_partitions = true
    WHERE
      parent_table = %L;
    $QUERY$,
    pgmq._get_pg_partman_schema(),
    retention_interval,
    qualified_a_table_name
  );
END;
$_$;

CREATE FUNCTION pgmq."create"(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pgmq.create_non_partitioned(queue_name);
END;
$$;

CREATE FUNCTION pgmq.create_fifo_index(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pgmq._create_fifo_index_if_not_exists(queue_name);
END;
$$;

CREATE FUNCTION pgmq.create_fifo_indexes_all() RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    queue_record RECORD;
BEGIN
    FOR queue_record IN SELECT queue_name FROM pgmq.meta LOOP
        PERFORM pgmq.create_fifo_index(queue_record.queue_name);
    END LOOP;
END;
$$;

CREATE FUNCTION pgmq.create_non_partitioned(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $_$
DECLARE
  qtable TEXT := pgmq.format_table_name(queue_name, 'q');
  qtable_seq TEXT := qtable || '_msg_id_seq';
  atable TEXT := pgmq.format_table_name(queue_name, 'a');
BEGIN
  PERFORM pgmq.validate_queue_name(queue_name);
  PERFORM pgmq.acquire_queue_lock(queue_name);

  EXECUTE FORMAT(
    $QUERY$
    CREATE TABLE IF NOT EXISTS pgmq.%I (
        msg_id BIGINT PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
        read_ct INT DEFAULT 0 NOT NULL,
        enqueued_at TIMESTAMP WITH TIME ZONE DEFAULT now() NOT NULL,
        last_read_at TIMESTAMP WITH TIME ZONE,
        vt TIMESTAMP WITH TIME ZONE NOT NULL,
        message JSONB,
        headers JSONB
    )
    $QUERY$,
    qtable
  );

  EXECUTE FORMAT(
    $QUERY$
    CREATE TABLE IF NOT EXISTS pgmq.%I (
      msg_id BIGINT PRIMARY KEY,
      read_ct INT DEFAULT 0 NOT NULL,
      enqueued_at TIMESTAMP WITH TIME ZONE DEFAULT now() NOT NULL,
      last_read_at TIMESTAMP WITH TIME ZONE,
      archived_at TIMESTAMP WITH TIME ZONE DEFAULT now() NOT NULL,
      vt TIMESTAMP WITH TIME ZONE NOT NULL,
      message JSONB,
      headers JSONB
    );
    $QUERY$,
    atable
  );

  EXECUTE FORMAT(
    $QUERY$
    CREATE INDEX IF NOT EXISTS %I ON pgmq.%I (vt ASC);
    $QUERY$,
    qtable || '_vt_idx', qtable
  );

  EXECUTE FORMAT(
    $QUERY$
    CREATE INDEX IF NOT EXISTS %I ON pgmq.%I (archived_at);
    $QUERY$,
    'archived_at_idx_' || queue_name, atable
  );

  EXECUTE FORMAT(
    $QUERY$
    INSERT INTO pgmq.meta (queue_name, is_partitioned, is_unlogged)
    VALUES (%L, false, false)
    ON CONFLICT
    DO NOTHING;
    $QUERY$,
    queue_name
  );

END;
$_$;

CREATE FUNCTION pgmq.create_partitioned(queue_name text, partition_interval text DEFAULT '10000'::text, retention_interval text DEFAULT '100000'::text, premake integer DEFAULT 4) RETURNS void
    LANGUAGE plpgsql
    AS $_$
DECLARE
  partition_col TEXT;
  a_partition_col TEXT;
  qtable TEXT := pgmq.format_table_name(queue_name, 'q');
  qtable_seq TEXT := qtable || '_msg_id_seq';
  atable TEXT := pgmq.format_table_name(queue_name, 'a');
  fq_qtable TEXT := 'pgmq.' || qtable;
  fq_atable TEXT := 'pgmq.' || atable;
BEGIN
  PERFORM pgmq.validate_queue_name(queue_name);
  PERFORM pgmq.acquire_queue_lock(queue_name);
  PERFORM pgmq._ensure_pg_partman_installed();
  IF premake < 1 THEN
    RAISE EXCEPTION 'premake must be at least 1, got %', premake;
  END IF;
  SELECT pgmq._get_partition_col(partition_interval) INTO partition_col;

  EXECUTE FORMAT(
    $QUERY$
    CREATE TABLE IF NOT EXISTS pgmq.%I (
        msg_id BIGINT GENERATED BY DEFAULT AS IDENTITY,
        read_ct INT DEFAULT 0 NOT NULL,
        enqueued_at TIMESTAMP WITH TIME ZONE DEFAULT now() NOT NULL,
        last_read_at TIMESTAMP WITH TIME ZONE,
        vt TIMESTAMP WITH TIME ZONE NOT NULL,
        message JSONB,
        headers JSONB
    ) PARTITION BY RANGE (%I)
    $QUERY$,
    qtable, partition_col
  );

  -- https://github.com/pgpartman/pg_partman/blob/master/doc/pg_partman.md
  -- p_parent_table - the existing parent table. MUST be schema qualified, even if in public schema.
  EXECUTE FORMAT(
    $QUERY$
    SELECT %I.create_parent(
      p_parent_table := %L,
      p_control := %L,
      p_interval := %L,
      p_premake := %s,
      p_type := case
        when pgmq._get_pg_partman_major_version() = 5 then 'range'
        else 'native'
      end
    )
    $QUERY$,
    pgmq._get_pg_partman_schema(),
    fq_qtable,
    partition_col,
    partition_interval,
    premake
  );

  EXECUTE FORMAT(
    $QUERY$
    CREATE INDEX IF NOT EXISTS %I ON pgmq.%I (%I);
    $QUERY$,
    qtable || '_part_idx', qtable, partition_col
  );

  EXECUTE FORMAT(
    $QUERY$
    UPDATE %I.part_config
    SET
        retention = %L,
        retention_keep_table = false,
        retention_keep_index = true,
        automatic_maintenance = 'on'
    WHERE parent_table = %L;
    $QUERY$,
    pgmq._get_pg_partman_schema(),
    retention_interval,
    'pgmq.' || qtable
  );

  EXECUTE FORMAT(
    $QUERY$
    INSERT INTO pgmq.meta (queue_name, is_partitioned, is_unlogged)
    VALUES (%L, true, false)
    ON CONFLICT
    DO NOTHING;
    $QUERY$,
    queue_name
  );

  IF partition_col = 'enqueued_at' THEN
    a_partition_col := 'archived_at';
  ELSE
    a_partition_col := partition_col;
  END IF;

  EXECUTE FORMAT(
    $QUERY$
    CREATE TABLE IF NOT EXISTS pgmq.%I (
      msg_id BIGINT NOT NULL,
      read_ct INT DEFAULT 0 NOT NULL,
      enqueued_at TIMESTAMP WITH TIME ZONE DEFAULT now() NOT NULL,
      last_read_at TIMESTAMP WITH TIME ZONE,
      archived_at TIMESTAMP WITH TIME ZONE DEFAULT now() NOT NULL,
      vt TIMESTAMP WITH TIME ZONE NOT NULL,
      message JSONB,
      headers JSONB
    ) PARTITION BY RANGE (%I);
    $QUERY$,
    atable, a_partition_col
  );

  -- https://github.com/pgpartman/pg_partman/blob/master/doc/pg_partman.md
  -- p_parent_table - the existing parent table. MUST be schema qualified, even if in public schema.
  EXECUTE FORMAT(
    $QUERY$
    SELECT %I.create_parent(
      p_parent_table := %L,
      p_control := %L,
      p_interval := %L,
      p_premake := %s,
      p_type := case
        when pgmq._get_pg_partman_major_version() = 5 then 'range'
        else 'native'
      end
    )
    $QUERY$,
    pgmq._get_pg_partman_schema(),
    fq_atable,
    a_partition_col,
    partition_interval,
    premake
  );

  EXECUTE FORMAT(
    $QUERY$
    UPDATE %I.part_config
    SET
        retention = %L,
        retention_keep_table = false,
        retention_keep_index = true,
        automatic_maintenance = 'on'
    WHERE parent_table = %L;
    $QUERY$,
    pgmq._get_pg_partman_schema(),
    retention_interval,
    'pgmq.' || atable
  );

  EXECUTE FORMAT(
    $QUERY$
    CREATE INDEX IF NOT EXISTS %I ON pgmq.%I (archived_at);
    $QUERY$,
    'archived_at_idx_' || queue_name, atable
  );

END;
$_$;

CREATE FUNCTION pgmq.create_unlogged(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $_$
DECLARE
  qtable TEXT := pgmq.format_table_name(queue_name, 'q');
  qtable_seq TEXT := qtable || '_msg_id_seq';
  atable TEXT := pgmq.format_table_name(queue_name, 'a');
BEGIN
  PERFORM pgmq.validate_queue_name(queue_name);
  PERFORM pgmq.acquire_queue_lock(queue_name);

  EXECUTE FORMAT(
    $QUERY$
    CREATE UNLOGGED TABLE IF NOT EXISTS pgmq.%I (
        msg_id BIGINT PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
        read_ct INT DEFAULT 0 NOT NULL,
        enqueued_at TIMESTAMP WITH TIME ZONE DEFAULT now() NOT NULL,
        last_read_at TIMESTAMP WITH TIME ZONE,
        vt TIMESTAMP WITH TIME ZONE NOT NULL,
        message JSONB,
        headers JSONB
    )
    $QUERY$,
    qtable
  );

  EXECUTE FORMAT(
    $QUERY$
    CREATE TABLE IF NOT EXISTS pgmq.%I (
      msg_id BIGINT PRIMARY KEY,
      read_ct INT DEFAULT 0 NOT NULL,
      enqueued_at TIMESTAMP WITH TIME ZONE DEFAULT now() NOT NULL,
      last_read_at TIMESTAMP WITH TIME ZONE,
      archived_at TIMESTAMP WITH TIME ZONE DEFAULT now() NOT NULL,
      vt TIMESTAMP WITH TIME ZONE NOT NULL,
      message JSONB,
      headers JSONB
    );
    $QUERY$,
    atable
  );

  EXECUTE FORMAT(
    $QUERY$
    CREATE INDEX IF NOT EXISTS %I ON pgmq.%I (vt ASC);
    $QUERY$,
    qtable || '_vt_idx', qtable
  );

  EXECUTE FORMAT(
    $QUERY$
    CREATE INDEX IF NOT EXISTS %I ON pgmq.%I (archived_at);
    $QUERY$,
    'archived_at_idx_' || queue_name, atable
  );

  EXECUTE FORMAT(
    $QUERY$
    INSERT INTO pgmq.meta (queue_name, is_partitioned, is_unlogged)
    VALUES (%L, false, true)
    ON CONFLICT
    DO NOTHING;
    $QUERY$,
    queue_name
  );
END;
$_$;

CREATE FUNCTION pgmq.delete(queue_name text, msg_ids bigint[]) RETURNS SETOF bigint
    LANGUAGE plpgsql
    AS $_$
DECLARE
    sql TEXT;
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
BEGIN
    sql := FORMAT(
        $QUERY$
        DELETE FROM pgmq.%I
        WHERE msg_id = ANY($1)
        RETURNING msg_id
        $QUERY$,
        qtable
    );
    RETURN QUERY EXECUTE sql USING msg_ids;
END;
$_$;

CREATE FUNCTION pgmq.delete(queue_name text, msg_id bigint) RETURNS boolean
    LANGUAGE plpgsql
    AS $_$
DECLARE
    sql TEXT;
    result BIGINT;
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
BEGIN
    sql := FORMAT(
        $QUERY$
        DELETE FROM pgmq.%I
        WHERE msg_id = $1
        RETURNING msg_id
        $QUERY$,
        qtable
    );
    EXECUTE sql USING msg_id INTO result;
    RETURN NOT (result IS NULL);
END;
$_$;

CREATE FUNCTION pgmq.detach_archive(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  atable TEXT := pgmq.format_table_name(queue_name, 'a');
BEGIN
  RAISE WARNING 'detach_archive(queue_name) is deprecated and is a no-op. It will be removed in PGMQ v2.0. Archive tables are no longer member objects.';
END
$$;

CREATE FUNCTION pgmq.disable_notify_insert(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $_$
DECLARE
  qtable TEXT := pgmq.format_table_name(queue_name, 'q');
  v_queue_name TEXT := queue_name;
BEGIN
  EXECUTE FORMAT(
    $QUERY$
    DROP TRIGGER IF EXISTS trigger_notify_queue_insert_listeners ON pgmq.%I;
    $QUERY$,
    qtable
  );

  DELETE FROM pgmq.notify_insert_throttle nit WHERE nit.queue_name = v_queue_name;
END;
$_$;

CREATE FUNCTION pgmq.drop_queue(queue_name text) RETURNS boolean
    LANGUAGE plpgsql
    AS $_$
DECLARE
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
    qtable_seq TEXT := qtable || '_msg_id_seq';
    fq_qtable TEXT := 'pgmq.' || qtable;
    atable TEXT := pgmq.format_table_name(queue_name, 'a');
    fq_atable TEXT := 'pgmq.' || atable;
    partitioned BOOLEAN;
BEGIN
    PERFORM pgmq.acquire_queue_lock(queue_name);
    EXECUTE FORMAT(
        $QUERY$
        SELECT is_partitioned FROM pgmq.meta WHERE queue_name = %L
        $QUERY$,
        queue_name
    ) INTO partitioned;

    -- check if the queue exists
    IF NOT EXISTS (
        SELECT 1
        FROM information_schema.tables
        WHERE table_name = qtable and table_schema = 'pgmq'
    ) THEN
        RAISE NOTICE 'pgmq queue `%` does not exist', queue_name;
        RETURN FALSE;
    END IF;

    EXECUTE FORMAT(
        $QUERY$
        DROP TABLE IF EXISTS pgmq.%I
        $QUERY$,
        qtable
    );

    EXECUTE FORMAT(
        $QUERY$
        DROP TABLE IF EXISTS pgmq.%I
        $QUERY$,
        atable
    );

     IF EXISTS (
          SELECT 1
          FROM information_schema.tables
          WHERE table_name = 'meta' and table_schema = 'pgmq'
     ) THEN
        EXECUTE FORMAT(
            $QUERY$
            DELETE FROM pgmq.meta WHERE queue_name = %L
            $QUERY$,
            queue_name
        );
     END IF;

     IF partitioned THEN
        EXECUTE FORMAT(
          $QUERY$
          DELETE FROM %I.part_config where parent_table in (%L, %L)
          $QUERY$,
          pgmq._get_pg_partman_schema(), fq_qtable, fq_atable
        );
     END IF;

    RETURN TRUE;
END;
$_$;

CREATE FUNCTION pgmq.drop_queue(queue_name text, partitioned boolean) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
    fq_qtable TEXT := 'pgmq.' || qtable;
    atable TEXT := pgmq.format_table_name(queue_name, 'a');
    fq_atable TEXT := 'pgmq.' || atable;
BEGIN
    RAISE WARNING 'drop_queue(queue_name, partitioned) is deprecated and will be removed in PGMQ v2.0. Use drop_queue(queue_name) instead';

    PERFORM pgmq.drop_queue(queue_name);

    RETURN TRUE;
END;
$$;

CREATE FUNCTION pgmq.enable_notify_insert(queue_name text, throttle_interval_ms integer DEFAULT 250) RETURNS void
    LANGUAGE plpgsql
    AS $_$
DECLARE
  qtable TEXT := pgmq.format_table_name(queue_name, 'q');
  v_queue_name TEXT := queue_name;
  v_throttle_interval_ms INTEGER := throttle_interval_ms;
BEGIN
  -- Validate that throttle_interval_ms is non-negative
  IF v_throttle_interval_ms < 0 THEN
    RAISE EXCEPTION 'throttle_interval_ms must be non-negative';
  END IF;

  -- Validate that the queue table exists
  IF NOT EXISTS (SELECT 1 FROM information_schema.tables WHERE table_schema = 'pgmq' AND table_name = qtable) THEN
    RAISE EXCEPTION 'Queue "%" does not exist. Create it first using pgmq.create()', v_queue_name;
  END IF;

  PERFORM pgmq.disable_notify_insert(v_queue_name);

  INSERT INTO pgmq.notify_insert_throttle (queue_name, throttle_interval_ms)
  VALUES (v_queue_name, v_throttle_interval_ms)
  ON CONFLICT ON CONSTRAINT notify_insert_throttle_queue_name_key DO UPDATE
      SET throttle_interval_ms = EXCLUDED.throttle_interval_ms,
          last_notified_at = to_timestamp(0);

  EXECUTE FORMAT(
    $QUERY$
    CREATE CONSTRAINT TRIGGER trigger_notify_queue_insert_listeners
    AFTER INSERT ON pgmq.%I
    DEFERRABLE FOR EACH ROW
    EXECUTE PROCEDURE pgmq.notify_queue_listeners()
    $QUERY$,
    qtable
  );
END;
$_$;

CREATE FUNCTION pgmq.format_table_name(queue_name text, prefix text) RETURNS text
    LANGUAGE plpgsql
    AS $_$
BEGIN
    IF queue_name ~ '\$|;|--|'''
    THEN
        RAISE EXCEPTION 'queue name contains invalid characters: $, ;, --, or \''';
    END IF;
    RETURN lower(prefix || '_' || queue_name);
END;
$_$;

CREATE FUNCTION pgmq.list_notify_insert_throttles() RETURNS TABLE(queue_name text, throttle_interval_ms integer, last_notified_at timestamp with time zone)
    LANGUAGE sql STABLE
    AS $$
    SELECT queue_name, throttle_interval_ms, last_notified_at
    FROM pgmq.notify_insert_throttle
    ORDER BY queue_name;
$$;

CREATE FUNCTION pgmq.list_queues() RETURNS SETOF pgmq.queue_record
    LANGUAGE plpgsql
    AS $$
BEGIN
  RETURN QUERY SELECT * FROM pgmq.meta;
END
$$;

CREATE FUNCTION pgmq.list_topic_bindings() RETURNS TABLE(pattern text, queue_name text, bound_at timestamp with time zone, compiled_regex text)
    LANGUAGE sql STABLE
    AS $$
    SELECT pattern, queue_name, bound_at, compiled_regex
    FROM pgmq.topic_bindings
    ORDER BY bound_at DESC, pattern, queue_name;
$$;

CREATE FUNCTION pgmq.list_topic_bindings(queue_name text) RETURNS TABLE(pattern text, queue_name text, bound_at timestamp with time zone, compiled_regex text)
    LANGUAGE sql STABLE
    AS $$
    SELECT pattern, tb.queue_name, bound_at, compiled_regex
    FROM pgmq.topic_bindings tb
    WHERE tb.queue_name = list_topic_bindings.queue_name
    ORDER BY bound_at DESC, pattern;
$$;

CREATE FUNCTION pgmq.metrics(queue_name text) RETURNS pgmq.metrics_result
    LANGUAGE plpgsql
    AS $_$
DECLARE
    result_row pgmq.metrics_result;
    query TEXT;
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
    q_default_partition TEXT := qtable || '_default';
    a_default_partition TEXT := pgmq.format_table_name(queue_name, 'a') || '_default';
    default_partition_length BIGINT;
BEGIN
    -- Only partitioned queues have default partitions. Messages in them have no
    -- partition of their own, which means pg_partman maintenance is failing for
    -- this queue; a non-zero value here is the signal to act on. The planner's
    -- estimate is used so that a large spill does not slow down every scrape.
    IF to_regclass(FORMAT('pgmq.%I', q_default_partition)) IS NOT NULL THEN
        SELECT COALESCE(SUM(GREATEST(c.reltuples, 0))::bigint, 0)
        INTO default_partition_length
        FROM pg_class c
        WHERE c.oid IN (
            to_regclass(FORMAT('pgmq.%I', q_default_partition)),
            to_regclass(FORMAT('pgmq.%I', a_default_partition))
        );
    END IF;

    query := FORMAT(
        $QUERY$
        WITH q_summary AS (
            SELECT
                count(*) as queue_length,
                count(CASE WHEN vt <= NOW() THEN 1 END) as queue_visible_length,
                EXTRACT(epoch FROM (NOW() - max(enqueued_at)))::int as newest_msg_age_sec,
                EXTRACT(epoch FROM (NOW() - min(enqueued_at)))::int as oldest_msg_age_sec,
                NOW() as scrape_time
            FROM pgmq.%I
        ),
        all_metrics AS (
            SELECT CASE
                WHEN is_called THEN last_value ELSE 0
                END as total_messages
            FROM pgmq.%I
        )
        SELECT
            %L as queue_name,
            q_summary.queue_length,
            q_summary.newest_msg_age_sec,
            q_summary.oldest_msg_age_sec,
            all_metrics.total_messages,
            q_summary.scrape_time,
            q_summary.queue_visible_length,
            %L::bigint as default_partition_length
        FROM q_summary, all_metrics
        $QUERY$,
        qtable, qtable || '_msg_id_seq', queue_name, default_partition_length
    );
    EXECUTE query INTO result_row;
    RETURN result_row;
END;
$_$;

CREATE FUNCTION pgmq.metrics_all() RETURNS SETOF pgmq.metrics_result
    LANGUAGE plpgsql
    AS $$
DECLARE
    row_name RECORD;
    result_row pgmq.metrics_result;
BEGIN
    FOR row_name IN SELECT queue_name FROM pgmq.meta LOOP
        result_row := pgmq.metrics(row_name.queue_name);
        RETURN NEXT result_row;
    END LOOP;
END;
$$;

CREATE FUNCTION pgmq.notify_queue_listeners() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
  queue_name_extracted TEXT; -- Queue name extracted from trigger table name
  updated_count        INTEGER; -- Number of rows updated (0 or 1)
BEGIN
  queue_name_extracted := substring(TG_TABLE_NAME from 3);

  UPDATE pgmq.notify_insert_throttle
  SET last_notified_at = clock_timestamp()
  WHERE queue_name = queue_name_extracted
    AND (
      throttle_interval_ms = 0 -- No throttling configured
          OR clock_timestamp() - last_notified_at >=
             (throttle_interval_ms * INTERVAL '1 millisecond') -- Throttle interval has elapsed
    );

  -- Check how many rows were updated (will be 0 or 1)
  GET DIAGNOSTICS updated_count = ROW_COUNT;

  IF updated_count > 0 THEN
    PERFORM PG_NOTIFY('pgmq.' || TG_TABLE_NAME || '.' || TG_OP, NULL);
  END IF;

RETURN NEW;
END;
$$;

CREATE FUNCTION pgmq.pop(queue_name text, qty integer DEFAULT 1) RETURNS SETOF pgmq.message_record
    LANGUAGE plpgsql
    AS $_$
DECLARE
    sql TEXT;
    result pgmq.message_record;
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
BEGIN
    sql := FORMAT(
        $QUERY$
        WITH cte AS
            (
                SELECT msg_id
                FROM pgmq.%I
                WHERE vt <= clock_timestamp()
                ORDER BY msg_id ASC
                LIMIT $1
                FOR UPDATE SKIP LOCKED
            )
        DELETE from pgmq.%I
        WHERE msg_id IN (select msg_id from cte)
        RETURNING msg_id, read_ct, enqueued_at, last_read_at, vt, message, headers;
        $QUERY$,
        qtable, qtable
    );
    RETURN QUERY EXECUTE sql USING qty;
END;
$_$;

CREATE FUNCTION pgmq.purge_queue(queue_name text) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
  deleted_count INTEGER;
  qtable TEXT := pgmq.format_table_name(queue_name, 'q');
BEGIN
  -- Get the row count before truncating
  EXECUTE format('SELECT count(*) FROM pgmq.%I', qtable) INTO deleted_count;

  -- Use TRUNCATE for better performance on large tables
  EXECUTE format('TRUNCATE TABLE pgmq.%I', qtable);

  -- Return the number of purged rows
  RETURN deleted_count;
END
$$;

CREATE FUNCTION pgmq.read(queue_name text, vt integer, qty integer, conditional jsonb DEFAULT '{}'::jsonb) RETURNS SETOF pgmq.message_record
    LANGUAGE plpgsql
    AS $_$
DECLARE
    sql TEXT;
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
BEGIN
    sql := FORMAT(
        $QUERY$
        WITH cte AS
        (
            SELECT msg_id
            FROM pgmq.%I
            WHERE vt <= clock_timestamp() AND CASE
                WHEN %L != '{}'::jsonb THEN (message @> %2$L)::integer
                ELSE 1
            END = 1
            ORDER BY msg_id ASC
            LIMIT $1
            FOR UPDATE SKIP LOCKED
        )
        UPDATE pgmq.%I m
        SET
            last_read_at = clock_timestamp(),
            vt = clock_timestamp() + %L,
            read_ct = read_ct + 1
        FROM cte
        WHERE m.msg_id = cte.msg_id
        RETURNING m.msg_id, m.read_ct, m.enqueued_at, m.last_read_at, m.vt, m.message, m.headers;
        $QUERY$,
        qtable, conditional, qtable, make_interval(secs => vt)
    );
    RETURN QUERY EXECUTE sql USING qty;
END;
$_$;

CREATE FUNCTION pgmq.read_grouped(queue_name text, vt integer, qty integer) RETURNS SETOF pgmq.message_record
    LANGUAGE plpgsql
    AS $_$
DECLARE
    sql TEXT;
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
BEGIN
    sql := FORMAT(
        $QUERY$
        WITH fifo_groups AS (
            -- Find the minimum msg_id for each FIFO group that's ready to be processed
            SELECT
                COALESCE(headers->>'x-pgmq-group', '_default_fifo_group') as fifo_key,
                MIN(msg_id) as min_msg_id
            FROM pgmq.%I
            WHERE vt <= clock_timestamp()
            GROUP BY COALESCE(headers->>'x-pgmq-group', '_default_fifo_group')
        ),
        locked_groups AS (
            -- Lock the first available message in each FIFO group
            SELECT
                m.msg_id,
                fg.fifo_key
            FROM pgmq.%I m
            INNER JOIN fifo_groups fg ON
                COALESCE(m.headers->>'x-pgmq-group', '_default_fifo_group') = fg.fifo_key
                AND m.msg_id = fg.min_msg_id
            WHERE m.vt <= clock_timestamp()
            ORDER BY m.msg_id ASC
            FOR UPDATE SKIP LOCKED
        ),
        group_priorities AS (
            -- Assign priority to groups based on their oldest message
            SELECT
                fifo_key,
                msg_id as min_msg_id,
                ROW_NUMBER() OVER (ORDER BY msg_id) as group_priority
            FROM locked_groups
        ),
        filtered_groups as (
            SELECT * FROM group_priorities gp
            WHERE NOT EXISTS (
                -- Ensure no earlier message in this group is currently being processed
                SELECT 1
                FROM pgmq.%I m2
                WHERE COALESCE(m2.headers->>'x-pgmq-group', '_default_fifo_group') = gp.fifo_key
                AND m2.vt > clock_timestamp()
                AND m2.msg_id < gp.min_msg_id
            )
        ),
        available_messages as (
            SELECT gp.fifo_key, t.msg_id,gp.group_priority,
                ROW_NUMBER() OVER (PARTITION BY gp.fifo_key ORDER BY t.msg_id) as msg_rank_in_group
            FROM filtered_groups gp
            CROSS JOIN LATERAL (
                SELECT *
                FROM pgmq.%I t
                WHERE COALESCE(t.headers->>'x-pgmq-group', '_default_fifo_group') = gp.fifo_key
                AND t.vt <= clock_timestamp()
                ORDER BY msg_id
                LIMIT $1  -- tip to limit query impact, we know we need at most qty in each group
            ) t
            ORDER BY gp.group_priority
        ),
        batch_selection AS (
            -- Select messages to fill batch, prioritizing earliest group
            SELECT
                msg_id,
                ROW_NUMBER() OVER (ORDER BY group_priority, msg_rank_in_group) as overall_rank
            FROM available_messages
        ),
        selected_messages AS (
            -- Limit to requested quantity
            SELECT msg_id
            FROM batch_selection
            WHERE overall_rank <= $1
            ORDER BY msg_id
            FOR UPDATE SKIP LOCKED
        )
        UPDATE pgmq.%I m
        SET
            vt = clock_timestamp() + %L,
            read_ct = read_ct + 1,
            last_read_at = clock_timestamp()
        FROM selected_messages sm
        WHERE m.msg_id = sm.msg_id
        RETURNING m.msg_id, m.read_ct, m.enqueued_at, m.last_read_at, m.vt, m.message, m.headers;
        $QUERY$,
        qtable, qtable, qtable, qtable, qtable, make_interval(secs => vt)
    );
    RETURN QUERY EXECUTE sql USING qty;
END;
$_$;

CREATE FUNCTION pgmq.read_grouped_head(queue_name text, vt integer, qty integer) RETURNS SETOF pgmq.message_record
    LANGUAGE plpgsql
    AS $_$
DECLARE
    sql TEXT;
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
BEGIN
    sql := FORMAT(
        $QUERY$
        WITH fifo_groups AS (
            -- Determine the absolute head (oldest) message id per FIFO group, regardless of visibility
            SELECT
                COALESCE(headers->>'x-pgmq-group', '_default_fifo_group') AS fifo_key,
                MIN(msg_id) AS head_msg_id
            FROM pgmq.%1$I
            GROUP BY COALESCE(headers->>'x-pgmq-group', '_default_fifo_group')
        ),
        selected_messages AS (
            -- Take at most 1 message per group
            SELECT g.head_msg_id msg_id
            FROM fifo_groups g
            JOIN pgmq.%1$I q ON q.msg_id = g.head_msg_id
	        WHERE q.vt <= clock_timestamp()
            ORDER BY q.msg_id
            LIMIT $1
            FOR UPDATE SKIP LOCKED
        )
        UPDATE pgmq.%1$I m
        SET
            vt = clock_timestamp() + %2$L,
            read_ct = read_ct + 1,
            last_read_at = clock_timestamp()
        FROM selected_messages sm
        WHERE m.msg_id = sm.msg_id
        RETURNING m.msg_id, m.read_ct, m.enqueued_at, m.last_read_at, m.vt, m.message, m.headers;
        $QUERY$,
        qtable, make_interval(secs => vt)
    );
    RETURN QUERY EXECUTE sql USING qty;
END;
$_$;

CREATE FUNCTION pgmq.read_grouped_head_with_poll(queue_name text, vt integer, qty integer, max_poll_seconds integer DEFAULT 5, poll_interval_ms integer DEFAULT 100) RETURNS SETOF pgmq.message_record
    LANGUAGE plpgsql
    AS $$
DECLARE
    r pgmq.message_record;
    stop_at TIMESTAMPTZ;
BEGIN
    stop_at := clock_timestamp() + make_interval(secs => max_poll_seconds);
    LOOP
      IF clock_timestamp() >= stop_at THEN
        RETURN;
      END IF;

      FOR r IN
        SELECT * FROM pgmq.read_grouped_head(queue_name, vt, qty)
      LOOP
        RETURN NEXT r;
      END LOOP;
      IF FOUND THEN
        RETURN;
      ELSE
        PERFORM pg_sleep(poll_interval_ms::numeric / 1000);
      END IF;
    END LOOP;
END;
$$;

CREATE FUNCTION pgmq.read_grouped_rr(queue_name text, vt integer, qty integer) RETURNS SETOF pgmq.message_record
    LANGUAGE plpgsql
    AS $_$
DECLARE
    sql TEXT;
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
BEGIN
    sql := FORMAT(
        $QUERY$
        WITH fifo_groups AS (
            -- Determine the absolute head (oldest) message id per FIFO group, regardless of visibility
            SELECT
                COALESCE(headers->>'x-pgmq-group', '_default_fifo_group') AS fifo_key,
                MIN(msg_id) AS head_msg_id
            FROM pgmq.%1$I
            GROUP BY COALESCE(headers->>'x-pgmq-group', '_default_fifo_group')
        ),
        eligible_groups AS (
            -- Only groups whose head message is currently visible
            -- Acquire a transaction-level advisory lock per group to prevent concurrent selection
            SELECT
                g.fifo_key,
                g.head_msg_id,
                ROW_NUMBER() OVER (ORDER BY g.head_msg_id) AS group_priority
            FROM fifo_groups g
            JOIN pgmq.%2$I h ON h.msg_id = g.head_msg_id
            WHERE h.vt <= clock_timestamp()
              AND pg_try_advisory_xact_lock(pg_catalog.hashtextextended(g.fifo_key, 0))
        ),
        available_messages AS (
            -- All currently visible messages starting at the head for each eligible group
            SELECT
                m.msg_id,
                eg.group_priority,
                ROW_NUMBER() OVER (
                    PARTITION BY eg.fifo_key
                    ORDER BY m.msg_id
                ) AS msg_rank_in_group
            FROM pgmq.%3$I m
            JOIN eligible_groups eg
              ON COALESCE(m.headers->>'x-pgmq-group', '_default_fifo_group') = eg.fifo_key
            WHERE m.vt <= clock_timestamp()
              AND m.msg_id >= eg.head_msg_id
        ),
        ordered_messages AS (
            -- Layered round-robin: take rank 1 of all groups by group_priority, then rank 2, etc.
            -- Assign selection order before locking
            SELECT msg_id, ROW_NUMBER() OVER (ORDER BY msg_rank_in_group, group_priority) as selection_order
            FROM available_messages
        ),
        selected_messages AS (
            -- Lock the messages in the correct order, preserving selection_order
            SELECT om.msg_id, om.selection_order
            FROM ordered_messages om
            JOIN pgmq.%4$I m ON m.msg_id = om.msg_id
            WHERE om.selection_order <= $1
            ORDER BY om.selection_order
            FOR UPDATE OF m SKIP LOCKED
        ),
        updated_messages AS (
            UPDATE pgmq.%5$I m
            SET
                vt = clock_timestamp() + %6$L,
                read_ct = read_ct + 1,
                last_read_at = clock_timestamp()
            FROM selected_messages sm
            WHERE m.msg_id = sm.msg_id
              AND m.vt <= clock_timestamp() -- final guard to avoid duplicate reads under races
            RETURNING m.msg_id, m.read_ct, m.enqueued_at, m.last_read_at, m.vt, m.message, m.headers, sm.selection_order
        )
        SELECT msg_id, read_ct, enqueued_at, last_read_at, vt, message, headers
        FROM updated_messages
        ORDER BY selection_order;
        $QUERY$,
        qtable, qtable, qtable, qtable, qtable, make_interval(secs => vt)
    );
    RETURN QUERY EXECUTE sql USING qty;
END;
$_$;

CREATE FUNCTION pgmq.read_grouped_rr_with_poll(queue_name text, vt integer, qty integer, max_poll_seconds integer DEFAULT 5, poll_interval_ms integer DEFAULT 100) RETURNS SETOF pgmq.message_record
    LANGUAGE plpgsql
    AS $$
DECLARE
    r pgmq.message_record;
    stop_at TIMESTAMP;
BEGIN
    stop_at := clock_timestamp() + make_interval(secs => max_poll_seconds);
    LOOP
      IF (SELECT clock_timestamp() >= stop_at) THEN
        RETURN;
      END IF;

      FOR r IN
        SELECT * FROM pgmq.read_grouped_rr(queue_name, vt, qty)
      LOOP
        RETURN NEXT r;
      END LOOP;
      IF FOUND THEN
        RETURN;
      ELSE
        PERFORM pg_sleep(poll_interval_ms::numeric / 1000);
      END IF;
    END LOOP;
END;
$$;

CREATE FUNCTION pgmq.read_grouped_with_poll(queue_name text, vt integer, qty integer, max_poll_seconds integer DEFAULT 5, poll_interval_ms integer DEFAULT 100) RETURNS SETOF pgmq.message_record
    LANGUAGE plpgsql
    AS $$
DECLARE
    r pgmq.message_record;
    stop_at TIMESTAMP;
BEGIN
    stop_at := clock_timestamp() + make_interval(secs => max_poll_seconds);
    LOOP
      IF (SELECT clock_timestamp() >= stop_at) THEN
        RETURN;
      END IF;

      FOR r IN
        SELECT * FROM pgmq.read_grouped(queue_name, vt, qty)
      LOOP
        RETURN NEXT r;
      END LOOP;
      IF FOUND THEN
        RETURN;
      ELSE
        PERFORM pg_sleep(poll_interval_ms::numeric / 1000);
      END IF;
    END LOOP;
END;
$$;

CREATE FUNCTION pgmq.read_with_poll(queue_name text, vt integer, qty integer, max_poll_seconds integer DEFAULT 5, poll_interval_ms integer DEFAULT 100, conditional jsonb DEFAULT '{}'::jsonb) RETURNS SETOF pgmq.message_record
    LANGUAGE plpgsql
    AS $_$
DECLARE
    r pgmq.message_record;
    stop_at TIMESTAMP;
    sql TEXT;
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
BEGIN
    stop_at := clock_timestamp() + make_interval(secs => max_poll_seconds);
    LOOP
      IF (SELECT clock_timestamp() >= stop_at) THEN
        RETURN;
      END IF;

      sql := FORMAT(
          $QUERY$
          WITH cte AS
          (
              SELECT msg_id
              FROM pgmq.%I
              WHERE vt <= clock_timestamp() AND CASE
                  WHEN %L != '{}'::jsonb THEN (message @> %2$L)::integer
                  ELSE 1
              END = 1
              ORDER BY msg_id ASC
              LIMIT $1
              FOR UPDATE SKIP LOCKED
          )
          UPDATE pgmq.%I m
          SET
              last_read_at = clock_timestamp(),
              vt = clock_timestamp() + %L,
              read_ct = read_ct + 1
          FROM cte
          WHERE m.msg_id = cte.msg_id
          RETURNING m.msg_id, m.read_ct, m.enqueued_at, m.last_read_at, m.vt, m.message, m.headers;
          $QUERY$,
          qtable, conditional, qtable, make_interval(secs => vt)
      );

      FOR r IN
        EXECUTE sql USING qty
      LOOP
        RETURN NEXT r;
      END LOOP;
      IF FOUND THEN
        RETURN;
      ELSE
        PERFORM pg_sleep(poll_interval_ms::numeric / 1000);
      END IF;
    END LOOP;
END;
$_$;

CREATE FUNCTION pgmq.send(queue_name text, msg jsonb) RETURNS SETOF bigint
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.send(queue_name, msg, NULL, clock_timestamp());
$$;

CREATE FUNCTION pgmq.send(queue_name text, msg jsonb, delay integer) RETURNS SETOF bigint
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.send(queue_name, msg, NULL, clock_timestamp() + make_interval(secs => delay));
$$;

CREATE FUNCTION pgmq.send(queue_name text, msg jsonb, headers jsonb) RETURNS SETOF bigint
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.send(queue_name, msg, headers, clock_timestamp());
$$;

CREATE FUNCTION pgmq.send(queue_name text, msg jsonb, delay timestamp with time zone) RETURNS SETOF bigint
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.send(queue_name, msg, NULL, delay);
$$;

CREATE FUNCTION pgmq.send(queue_name text, msg jsonb, headers jsonb, delay integer) RETURNS SETOF bigint
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.send(queue_name, msg, headers, clock_timestamp() + make_interval(secs => delay));
$$;

CREATE FUNCTION pgmq.send(queue_name text, msg jsonb, headers jsonb, delay timestamp with time zone) RETURNS SETOF bigint
    LANGUAGE plpgsql
    AS $_$
DECLARE
    sql TEXT;
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
BEGIN
    sql := FORMAT(
            $QUERY$
        INSERT INTO pgmq.%I (vt, message, headers)
        VALUES ($2, $1, $3)
        RETURNING msg_id;
        $QUERY$,
            qtable
           );
    RETURN QUERY EXECUTE sql USING msg, delay, headers;
END;
$_$;

CREATE FUNCTION pgmq.send_batch(queue_name text, msgs jsonb[]) RETURNS SETOF bigint
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.send_batch(queue_name, msgs, NULL, clock_timestamp());
$$;

CREATE FUNCTION pgmq.send_batch(queue_name text, msgs jsonb[], headers jsonb[]) RETURNS SETOF bigint
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.send_batch(queue_name, msgs, headers, clock_timestamp());
$$;

CREATE FUNCTION pgmq.send_batch(queue_name text, msgs jsonb[], delay integer) RETURNS SETOF bigint
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.send_batch(queue_name, msgs, NULL, clock_timestamp() + make_interval(secs => delay));
$$;

CREATE FUNCTION pgmq.send_batch(queue_name text, msgs jsonb[], delay timestamp with time zone) RETURNS SETOF bigint
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.send_batch(queue_name, msgs, NULL, delay);
$$;

CREATE FUNCTION pgmq.send_batch(queue_name text, msgs jsonb[], headers jsonb[], delay integer) RETURNS SETOF bigint
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.send_batch(queue_name, msgs, headers, clock_timestamp() + make_interval(secs => delay));
$$;

CREATE FUNCTION pgmq.send_batch(queue_name text, msgs jsonb[], headers jsonb[], delay timestamp with time zone) RETURNS SETOF bigint
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pgmq._validate_batch_params(msgs, headers);
    RETURN QUERY SELECT * FROM pgmq._send_batch(queue_name, msgs, headers, delay);
END;
$$;

CREATE FUNCTION pgmq.send_batch_topic(routing_key text, msgs jsonb[]) RETURNS TABLE(queue_name text, msg_id bigint)
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.send_batch_topic(routing_key, msgs, NULL, clock_timestamp());
$$;

CREATE FUNCTION pgmq.send_batch_topic(routing_key text, msgs jsonb[], headers jsonb[]) RETURNS TABLE(queue_name text, msg_id bigint)
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.send_batch_topic(routing_key, msgs, headers, clock_timestamp());
$$;

CREATE FUNCTION pgmq.send_batch_topic(routing_key text, msgs jsonb[], delay integer) RETURNS TABLE(queue_name text, msg_id bigint)
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.send_batch_topic(routing_key, msgs, NULL, clock_timestamp() + make_interval(secs => delay));
$$;

CREATE FUNCTION pgmq.send_batch_topic(routing_key text, msgs jsonb[], delay timestamp with time zone) RETURNS TABLE(queue_name text, msg_id bigint)
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.send_batch_topic(routing_key, msgs, NULL, delay);
$$;

CREATE FUNCTION pgmq.send_batch_topic(routing_key text, msgs jsonb[], headers jsonb[], delay integer) RETURNS TABLE(queue_name text, msg_id bigint)
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.send_batch_topic(routing_key, msgs, headers, clock_timestamp() + make_interval(secs => delay));
$$;

CREATE FUNCTION pgmq.send_batch_topic(routing_key text, msgs jsonb[], headers jsonb[], delay timestamp with time zone) RETURNS TABLE(queue_name text, msg_id bigint)
    LANGUAGE plpgsql
    AS $$
DECLARE
    b RECORD;
BEGIN
    PERFORM pgmq.validate_routing_key(routing_key);

    -- Validate batch parameters once (not per queue)
    PERFORM pgmq._validate_batch_params(msgs, headers);

    -- Filter matching patterns in SQL for better performance (uses index)
    -- Any failure will rollback the entire transaction
    FOR b IN
        SELECT DISTINCT tb.queue_name
        FROM pgmq.topic_bindings tb
        WHERE routing_key ~ tb.compiled_regex
        ORDER BY tb.queue_name -- Deterministic ordering, deduplicated by queue_name
        LOOP
            -- Use private _send_batch to avoid redundant validation
            RETURN QUERY
            SELECT b.queue_name, batch_result.msg_id
            FROM pgmq._send_batch(b.queue_name, msgs, headers, delay) AS batch_result(msg_id);
        END LOOP;

    RETURN;
END;
$$;

CREATE FUNCTION pgmq.send_topic(routing_key text, msg jsonb) RETURNS integer
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN pgmq.send_topic(routing_key, msg, NULL, 0);
END;
$$;

CREATE FUNCTION pgmq.send_topic(routing_key text, msg jsonb, delay integer) RETURNS integer
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN pgmq.send_topic(routing_key, msg, NULL, delay);
END;
$$;

CREATE FUNCTION pgmq.send_topic(routing_key text, msg jsonb, headers jsonb, delay integer) RETURNS integer
    LANGUAGE plpgsql
    AS $$
DECLARE
    b             RECORD;
    matched_count integer := 0;
BEGIN
    PERFORM pgmq.validate_routing_key(routing_key);

    IF msg IS NULL THEN
        RAISE EXCEPTION 'msg cannot be NULL';
    END IF;

    IF delay < 0 THEN
        RAISE EXCEPTION 'delay cannot be negative, got: %', delay;
    END IF;

    -- Filter matching patterns in SQL for better performance (uses index)
    -- Any failure will rollback the entire transaction
    FOR b IN
        SELECT DISTINCT tb.queue_name
        FROM pgmq.topic_bindings tb
        WHERE routing_key ~ tb.compiled_regex
        ORDER BY tb.queue_name -- Deterministic ordering, deduplicated by queue_name
        LOOP
            PERFORM pgmq.send(b.queue_name, msg, headers, delay);
            matched_count := matched_count + 1;
        END LOOP;

    RETURN matched_count;
END;
$$;

CREATE FUNCTION pgmq.set_vt(queue_name text, msg_ids bigint[], vt integer) RETURNS SETOF pgmq.message_record
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.set_vt(queue_name, msg_ids, clock_timestamp() + make_interval(secs => vt));
$$;

CREATE FUNCTION pgmq.set_vt(queue_name text, msg_ids bigint[], vt timestamp with time zone) RETURNS SETOF pgmq.message_record
    LANGUAGE plpgsql
    AS $_$
DECLARE
    sql TEXT;
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
BEGIN
    sql := FORMAT(
        $QUERY$
        UPDATE pgmq.%I
        SET vt = $1
        WHERE msg_id = ANY($2)
        RETURNING msg_id, read_ct, enqueued_at, last_read_at, vt, message, headers;
        $QUERY$,
        qtable
    );
    RETURN QUERY EXECUTE sql USING vt, msg_ids;
END;
$_$;

CREATE FUNCTION pgmq.set_vt(queue_name text, msg_id bigint, vt integer) RETURNS SETOF pgmq.message_record
    LANGUAGE sql
    AS $$
    SELECT * FROM pgmq.set_vt(queue_name, msg_id, clock_timestamp() + make_interval(secs => vt));
$$;

CREATE FUNCTION pgmq.set_vt(queue_name text, msg_id bigint, vt timestamp with time zone) RETURNS SETOF pgmq.message_record
    LANGUAGE plpgsql
    AS $_$
DECLARE
    sql TEXT;
    result pgmq.message_record;
    qtable TEXT := pgmq.format_table_name(queue_name, 'q');
BEGIN
    sql := FORMAT(
        $QUERY$
        UPDATE pgmq.%I
        SET vt = $1
        WHERE msg_id = $2
        RETURNING msg_id, read_ct, enqueued_at, last_read_at, vt, message, headers;
        $QUERY$, 
        qtable
    );
    RETURN QUERY EXECUTE sql USING vt, msg_id;
END;
$_$;

CREATE FUNCTION pgmq.test_routing(routing_key text) RETURNS TABLE(pattern text, queue_name text, compiled_regex text)
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    PERFORM pgmq.validate_routing_key(routing_key);
    RETURN QUERY
        SELECT b.pattern,
               b.queue_name,
               b.compiled_regex
        FROM pgmq.topic_bindings b
        WHERE routing_key ~ b.compiled_regex
        ORDER BY b.pattern;
END;
$$;

CREATE FUNCTION pgmq.unbind_topic(pattern text, queue_name text) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    rows_deleted integer;
BEGIN
    IF pattern IS NULL OR pattern = '' THEN
        RAISE EXCEPTION 'pattern cannot be NULL or empty';
    END IF;

    IF queue_name IS NULL OR queue_name = '' THEN
        RAISE EXCEPTION 'queue_name cannot be NULL or empty';
    END IF;

    DELETE
    FROM pgmq.topic_bindings
    WHERE topic_bindings.pattern = unbind_topic.pattern
      AND topic_bindings.queue_name = unbind_topic.queue_name;

    GET DIAGNOSTICS rows_deleted = ROW_COUNT;

    IF rows_deleted > 0 THEN
        RETURN true;
    ELSE
        RETURN false;
    END IF;
END;
$$;

CREATE FUNCTION pgmq.update_notify_insert(queue_name text, throttle_interval_ms integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF throttle_interval_ms < 0 THEN
        RAISE EXCEPTION 'throttle_interval_ms must be non-negative, got: %', throttle_interval_ms;
    END IF;

    IF NOT EXISTS (SELECT 1 FROM pgmq.meta WHERE meta.queue_name = update_notify_insert.queue_name) THEN
        RAISE EXCEPTION 'Queue "%" does not exist. Create the queue first using pgmq.create()', queue_name;
    END IF;

    IF NOT EXISTS (SELECT 1 FROM pgmq.notify_insert_throttle WHERE notify_insert_throttle.queue_name = update_notify_insert.queue_name) THEN
        RAISE EXCEPTION 'Queue "%" does not have notify_insert enabled. Enable it first using pgmq.enable_notify_insert()', queue_name;
    END IF;

    UPDATE pgmq.notify_insert_throttle
    SET throttle_interval_ms = update_notify_insert.throttle_interval_ms,
        last_notified_at = to_timestamp(0)
    WHERE notify_insert_throttle.queue_name = update_notify_insert.queue_name;
END;
$$;

CREATE FUNCTION pgmq.validate_queue_name(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  IF length(queue_name) > 47 THEN
    -- complete table identifier must be <= 63
    -- https://www.postgresql.org/docs/17/sql-syntax-lexical.html#SQL-SYNTAX-IDENTIFIERS
    -- e.g. template_pgmq_q_my_queue is an identifier for my_queue when partitioned
    -- template_pgmq_q_ (16) + <a max length queue name> (47) = 63 
    RAISE EXCEPTION 'queue name is too long, maximum length is 47 characters';
  END IF;
END;
$$;

CREATE FUNCTION pgmq.validate_routing_key(routing_key text) RETURNS boolean
    LANGUAGE plpgsql IMMUTABLE
    AS $_$
BEGIN
    -- Valid routing key examples:
    --   "logs.error"
    --   "app.user-service.auth"
    --   "system_events.db.connection_failed"
    --
    -- Invalid routing key examples:
    --   ""                     - empty
    --   ".logs.error"          - starts with dot
    --   "logs.error."          - ends with dot
    --   "logs..error"          - consecutive dots
    --   "logs.error!"          - invalid character
    --   "logs error"           - space not allowed
    --   "logs.*"               - wildcards not allowed in routing keys

    IF routing_key IS NULL OR routing_key = '' THEN
        RAISE EXCEPTION 'routing_key cannot be NULL or empty';
    END IF;

    IF length(routing_key) > 255 THEN
        RAISE EXCEPTION 'routing_key length cannot exceed 255 characters, got % characters', length(routing_key);
    END IF;

    IF routing_key !~ '^[a-zA-Z0-9._-]+$' THEN
        RAISE EXCEPTION 'routing_key contains invalid characters. Only alphanumeric, dots, hyphens, and underscores are allowed. Got: %', routing_key;
    END IF;

    IF routing_key ~ '^\.' THEN
        RAISE EXCEPTION 'routing_key cannot start with a dot. Got: %', routing_key;
    END IF;

    IF routing_key ~ '\.$' THEN
        RAISE EXCEPTION 'routing_key cannot end with a dot. Got: %', routing_key;
    END IF;

    IF routing_key ~ '\.\.' THEN
        RAISE EXCEPTION 'routing_key cannot contain consecutive dots. Got: %', routing_key;
    END IF;

    RETURN true;
END;
$_$;

CREATE FUNCTION pgmq.validate_topic_pattern(pattern text) RETURNS boolean
    LANGUAGE plpgsql IMMUTABLE
    AS $_$
BEGIN
    -- Valid pattern examples:
    --   "logs.*"           - matches one segment after logs. (e.g., logs.error, logs.info)
    --   "logs.#"           - matches one or more segments after logs. (e.g., logs.error, logs.api.error)
    --   "*.error"          - matches one segment before .error (e.g., app.error, db.error)
    --   "#.error"          - matches one or more segments before .error (e.g., app.error, x.y.error)
    --   "app.*.#"          - mixed wildcards (one segment then one or more)
    --   "#"                - catch-all pattern, matches any routing key
    --
    -- Invalid pattern examples:
    --   ".logs.*"          - starts with dot
    --   "logs.*."          - ends with dot
    --   "logs..error"      - consecutive dots
    --   "logs.**"          - consecutive stars
    --   "logs.##"          - consecutive hashes
    --   "logs.*#"          - adjacent wildcards
    --   "logs.error!"      - invalid character

    IF pattern IS NULL OR pattern = '' THEN
        RAISE EXCEPTION 'pattern cannot be NULL or empty';
    END IF;

    IF length(pattern) > 255 THEN
        RAISE EXCEPTION 'pattern length cannot exceed 255 characters, got % characters', length(pattern);
    END IF;

    IF pattern !~ '^[a-zA-Z0-9._\-*#]+$' THEN
        RAISE EXCEPTION 'pattern contains invalid characters. Only alphanumeric, dots, hyphens, underscores, *, and # are allowed. Got: %', pattern;
    END IF;

    IF pattern ~ '^\.' THEN
        RAISE EXCEPTION 'pattern cannot start with a dot. Got: %', pattern;
    END IF;

    IF pattern ~ '\.$' THEN
        RAISE EXCEPTION 'pattern cannot end with a dot. Got: %', pattern;
    END IF;

    IF pattern ~ '\.\.' THEN
        RAISE EXCEPTION 'pattern cannot contain consecutive dots. Got: %', pattern;
    END IF;

    IF pattern ~ '\*\*' THEN
        RAISE EXCEPTION 'pattern cannot contain consecutive stars (**). Use # for multi-segment matching. Got: %', pattern;
    END IF;

    IF pattern ~ '##' THEN
        RAISE EXCEPTION 'pattern cannot contain consecutive hashes (##). A single # already matches zero or more segments. Got: %', pattern;
    END IF;

    IF pattern ~ '\*#' OR pattern ~ '#\*' THEN
        RAISE EXCEPTION 'pattern cannot contain adjacent wildcards (*# or #*). Separate wildcards with dots. Got: %', pattern;
    END IF;

    RETURN true;
END;
$_$;

CREATE FUNCTION public.keep_balances() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO '$user', 'public'
    AS $$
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

CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION '% on % is refused: mistakes are reversed, not edited', TG_OP, TG_TABLE_NAME
        USING ERRCODE = 'restrict_violation';
END $$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE pgmq.a_celery (
    msg_id bigint NOT NULL,
    read_ct integer DEFAULT 0 NOT NULL,
    enqueued_at timestamp with time zone DEFAULT now() NOT NULL,
    last_read_at timestamp with time zone,
    archived_at timestamp with time zone DEFAULT now() NOT NULL,
    vt timestamp with time zone NOT NULL,
    message jsonb,
    headers jsonb
);

CREATE TABLE pgmq.a_sealing (
    msg_id bigint NOT NULL,
    read_ct integer DEFAULT 0 NOT NULL,
    enqueued_at timestamp with time zone DEFAULT now() NOT NULL,
    last_read_at timestamp with time zone,
    archived_at timestamp with time zone DEFAULT now() NOT NULL,
    vt timestamp with time zone NOT NULL,
    message jsonb,
    headers jsonb
);

CREATE TABLE pgmq.meta (
    queue_name character varying NOT NULL,
    is_partitioned boolean NOT NULL,
    is_unlogged boolean NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE UNLOGGED TABLE pgmq.notify_insert_throttle (
    queue_name character varying NOT NULL,
    throttle_interval_ms integer DEFAULT 0 NOT NULL,
    last_notified_at timestamp with time zone DEFAULT to_timestamp((0)::double precision) NOT NULL
);

CREATE TABLE pgmq.q_celery (
    msg_id bigint NOT NULL,
    read_ct integer DEFAULT 0 NOT NULL,
    enqueued_at timestamp with time zone DEFAULT now() NOT NULL,
    last_read_at timestamp with time zone,
    vt timestamp with time zone NOT NULL,
    message jsonb,
    headers jsonb
);

ALTER TABLE pgmq.q_celery ALTER COLUMN msg_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME pgmq.q_celery_msg_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE pgmq.q_sealing (
    msg_id bigint NOT NULL,
    read_ct integer DEFAULT 0 NOT NULL,
    enqueued_at timestamp with time zone DEFAULT now() NOT NULL,
    last_read_at timestamp with time zone,
    vt timestamp with time zone NOT NULL,
    message jsonb,
    headers jsonb
);

ALTER TABLE pgmq.q_sealing ALTER COLUMN msg_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME pgmq.q_sealing_msg_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE pgmq.topic_bindings (
    pattern text NOT NULL,
    queue_name text NOT NULL,
    bound_at timestamp with time zone DEFAULT now() NOT NULL,
    compiled_regex text GENERATED ALWAYS AS ((('^'::text || replace(replace(regexp_replace(pattern, '([.+?{}()|\[\]\\^$])'::text, '\\\1'::text, 'g'::text), '*'::text, '[^.]+'::text), '#'::text, '.*'::text)) || '$'::text)) STORED
);

CREATE TABLE public.api_idempotencykey (
    key text NOT NULL,
    fingerprint bytea NOT NULL,
    model text NOT NULL,
    ids text NOT NULL,
    account_id bigint NOT NULL
);

CREATE TABLE public.audit_keptlead (
    finding_id uuid NOT NULL,
    lead text NOT NULL
);

CREATE TABLE public.audit_keptodds (
    ruleset_id bigint NOT NULL,
    asked_at timestamp with time zone NOT NULL,
    result text
);

CREATE TABLE public.audit_keptwatch (
    subject text NOT NULL,
    state text NOT NULL
);

CREATE TABLE public.audit_rating (
    id bigint NOT NULL,
    gaming_day date NOT NULL,
    player text NOT NULL,
    rounds integer NOT NULL,
    seconds integer NOT NULL,
    bets bigint NOT NULL,
    result bigint NOT NULL,
    theoretical bigint NOT NULL,
    departures integer NOT NULL,
    departures_cost bigint NOT NULL,
    shoe_id uuid NOT NULL
);

ALTER TABLE public.audit_rating ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.audit_rating_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.audit_refusal (
    id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    account text NOT NULL,
    badge text NOT NULL,
    role text NOT NULL,
    request text NOT NULL,
    "table" text,
    code text NOT NULL,
    detail text NOT NULL,
    pointer text,
    body text NOT NULL
);

CREATE TABLE public.audit_report (
    id uuid NOT NULL,
    kind text NOT NULL,
    from_day date NOT NULL,
    to_day date NOT NULL,
    "table" text,
    account text,
    scheduled boolean NOT NULL,
    requested_by text NOT NULL,
    requested_at timestamp with time zone NOT NULL,
    status text NOT NULL,
    stirred_at timestamp with time zone NOT NULL,
    parts_total integer NOT NULL,
    parts_done integer NOT NULL,
    finished_at timestamp with time zone,
    result text,
    error text
);

CREATE TABLE public.audit_reportpart (
    id bigint NOT NULL,
    key text NOT NULL,
    attempts integer NOT NULL,
    result text,
    report_id uuid NOT NULL
);

ALTER TABLE public.audit_reportpart ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.audit_reportpart_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.audit_sealed (
    journal text NOT NULL,
    size bigint NOT NULL,
    note text NOT NULL,
    signed_at timestamp with time zone NOT NULL,
    table_id bigint
);

CREATE TABLE public.audit_study (
    id bigint NOT NULL,
    cards text NOT NULL,
    shoe_id uuid NOT NULL,
    table_id bigint NOT NULL
);

ALTER TABLE public.audit_study ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.audit_study_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.audit_theory (
    id bigint NOT NULL,
    gaming_day date NOT NULL,
    studied_at timestamp with time zone NOT NULL,
    rounds integer NOT NULL,
    win bigint NOT NULL,
    variance double precision NOT NULL,
    due bigint NOT NULL,
    shift_id uuid NOT NULL
);

ALTER TABLE public.audit_theory ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.audit_theory_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.audit_upload (
    id uuid NOT NULL,
    kind text NOT NULL,
    name text,
    sha256 text NOT NULL,
    "table" text,
    shift uuid,
    at timestamp with time zone NOT NULL,
    by text NOT NULL,
    result text NOT NULL
);

CREATE TABLE public.auth_group (
    id integer NOT NULL,
    name character varying(150) NOT NULL
);

ALTER TABLE public.auth_group ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_group_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.auth_group_permissions (
    id bigint NOT NULL,
    group_id integer NOT NULL,
    permission_id integer NOT NULL
);

ALTER TABLE public.auth_group_permissions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_group_permissions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.auth_permission (
    id integer NOT NULL,
    name character varying(255) NOT NULL,
    content_type_id integer NOT NULL,
    codename character varying(100) NOT NULL
);

ALTER TABLE public.auth_permission ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_permission_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_content_type (
    id integer NOT NULL,
    app_label character varying(100) NOT NULL,
    model character varying(100) NOT NULL
);

ALTER TABLE public.django_content_type ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_content_type_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_migrations (
    id bigint NOT NULL,
    app character varying(255) NOT NULL,
    name character varying(255) NOT NULL,
    applied timestamp with time zone NOT NULL
);

ALTER TABLE public.django_migrations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_migrations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.django_session (
    session_key character varying(40) NOT NULL,
    session_data text NOT NULL,
    expire_date timestamp with time zone NOT NULL
);

CREATE TABLE public.ledger_account (
    code text NOT NULL COLLATE pg_catalog."C",
    asset text NOT NULL,
    balance bigint NOT NULL
);

CREATE TABLE public.ledger_entry (
    id uuid NOT NULL,
    kind text NOT NULL,
    posted_at timestamp with time zone NOT NULL,
    day date NOT NULL,
    period uuid,
    subject uuid,
    corrects uuid,
    memo text NOT NULL
);

CREATE TABLE public.ledger_transfer (
    line smallint NOT NULL,
    cents bigint NOT NULL,
    purpose text NOT NULL,
    party smallint,
    entry_id uuid NOT NULL,
    source_id text NOT NULL COLLATE pg_catalog."C",
    target_id text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT transfer_goes_somewhere CHECK ((NOT (source_id = target_id))),
    CONSTRAINT transfer_moves_something CHECK ((cents > 0))
);

CREATE TABLE public.staff_account (
    id bigint NOT NULL,
    password character varying(128) NOT NULL,
    last_login timestamp with time zone,
    name text NOT NULL,
    badge text NOT NULL,
    role text NOT NULL,
    is_active boolean NOT NULL,
    created_at timestamp with time zone NOT NULL
);

ALTER TABLE public.staff_account ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.staff_account_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.staff_apikey (
    id uuid NOT NULL,
    digest text NOT NULL,
    prefix text NOT NULL,
    "table" text,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    account_id bigint NOT NULL
);

CREATE TABLE public.staff_signin (
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    name text NOT NULL,
    address text,
    purpose text NOT NULL,
    outcome text NOT NULL
);

ALTER TABLE public.staff_signin ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.staff_signin_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.staff_throttle (
    subject text NOT NULL,
    minute bigint NOT NULL,
    count integer NOT NULL
);

CREATE TABLE public.tables_dealerturn (
    id uuid NOT NULL,
    dealer text NOT NULL,
    since timestamp with time zone NOT NULL,
    by text NOT NULL,
    shift_id uuid NOT NULL
);

CREATE TABLE public.tables_draw (
    id uuid NOT NULL,
    record bigint NOT NULL,
    "position" smallint,
    card text NOT NULL,
    sequence bigint,
    status text NOT NULL,
    secret boolean NOT NULL,
    at timestamp with time zone,
    received_at timestamp with time zone NOT NULL,
    round_id uuid,
    shoe_id uuid NOT NULL,
    table_id bigint NOT NULL
);

CREATE TABLE public.tables_dropcount (
    id uuid NOT NULL,
    cash bigint NOT NULL,
    by text NOT NULL,
    badge text NOT NULL,
    at timestamp with time zone NOT NULL,
    reference text,
    struck boolean NOT NULL,
    shift_id uuid NOT NULL
);

CREATE TABLE public.tables_exchange (
    id uuid NOT NULL,
    kind text NOT NULL,
    tender text,
    amount bigint NOT NULL,
    player text,
    gaming_day date NOT NULL,
    at timestamp with time zone NOT NULL,
    by text NOT NULL,
    reference text,
    reversed_at timestamp with time zone,
    reversed_by text,
    reason text,
    reversed_on date,
    finding_id uuid,
    marker_id uuid,
    shift_id uuid,
    table_id bigint
);

CREATE TABLE public.tables_finding (
    id uuid NOT NULL,
    gaming_day date NOT NULL,
    code text NOT NULL,
    seat smallint,
    amount bigint,
    rule text,
    detail text NOT NULL,
    dealer text,
    player text,
    confidential boolean NOT NULL,
    raised_at timestamp with time zone NOT NULL,
    raised_by text NOT NULL,
    status text NOT NULL,
    resolved_at timestamp with time zone,
    resolved_by text,
    note text,
    round_id uuid,
    shift_id uuid,
    shoe_id uuid,
    table_id bigint
);

CREATE TABLE public.tables_house (
    id smallint NOT NULL,
    name text NOT NULL,
    time_zone text NOT NULL,
    day_starts_at time without time zone NOT NULL,
    currency text NOT NULL,
    tray_threshold bigint NOT NULL,
    drop_threshold bigint NOT NULL,
    cash_log_from bigint NOT NULL,
    cash_flag_above bigint NOT NULL,
    denominations jsonb NOT NULL,
    slip_signers jsonb NOT NULL,
    journal_length bigint NOT NULL,
    slips_issued bigint NOT NULL,
    markers_issued bigint NOT NULL,
    CONSTRAINT one_house CHECK ((id = 1))
);

CREATE TABLE public.tables_limits (
    id bigint NOT NULL,
    since timestamp with time zone NOT NULL,
    set_by text NOT NULL,
    ruleset text NOT NULL,
    seats smallint NOT NULL,
    min_bet bigint NOT NULL,
    max_bet bigint,
    retired boolean NOT NULL,
    table_id bigint NOT NULL
);

ALTER TABLE public.tables_limits ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.tables_limits_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.tables_marker (
    id uuid NOT NULL,
    number bigint NOT NULL,
    player text,
    amount bigint NOT NULL,
    owed bigint NOT NULL,
    status text NOT NULL,
    issued_at timestamp with time zone NOT NULL,
    transferred_at timestamp with time zone,
    closed_at timestamp with time zone,
    table_id bigint NOT NULL
);

CREATE TABLE public.tables_record (
    journal bigint NOT NULL,
    number bigint NOT NULL,
    kind text NOT NULL,
    "time" timestamp with time zone NOT NULL,
    shift uuid,
    subject uuid,
    device bigint,
    body text NOT NULL
);

CREATE TABLE public.tables_round (
    id uuid NOT NULL,
    number bigint NOT NULL,
    gaming_day date NOT NULL,
    dealer text,
    source text NOT NULL,
    reference text,
    fingerprint text,
    replaces uuid,
    replaced_by uuid,
    at timestamp with time zone NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    closed_at timestamp with time zone,
    status text NOT NULL,
    view_json text NOT NULL,
    ruleset_id bigint NOT NULL,
    shift_id uuid NOT NULL,
    shoe_id uuid,
    table_id bigint NOT NULL
);

CREATE TABLE public.tables_ruleset (
    id bigint NOT NULL,
    code text NOT NULL,
    version integer NOT NULL,
    preset text NOT NULL,
    rules_json text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    created_by text NOT NULL
);

ALTER TABLE public.tables_ruleset ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.tables_ruleset_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.tables_seatresult (
    seat smallint NOT NULL,
    player text,
    bet bigint NOT NULL,
    wagered bigint NOT NULL,
    due bigint NOT NULL,
    paid bigint,
    round_id uuid NOT NULL
);

CREATE TABLE public.tables_shift (
    id uuid NOT NULL,
    gaming_day date NOT NULL,
    status text NOT NULL,
    dealer text,
    reference text,
    opened_at timestamp with time zone NOT NULL,
    opened_by text NOT NULL,
    opener_badge text NOT NULL,
    game text NOT NULL,
    opener_chips jsonb NOT NULL,
    opener bigint NOT NULL,
    closed_at timestamp with time zone,
    closed_by text,
    closer_badge text,
    closer_chips jsonb,
    closer bigint,
    coverage text NOT NULL,
    signed_off boolean NOT NULL,
    opener_now bigint NOT NULL,
    closer_now bigint,
    cash_now bigint,
    due bigint NOT NULL,
    rulings bigint NOT NULL,
    mispays bigint NOT NULL,
    fills bigint NOT NULL,
    credits bigint NOT NULL,
    buy_ins bigint NOT NULL,
    markers bigint NOT NULL,
    cash bigint NOT NULL,
    settled bigint NOT NULL,
    payouts bigint NOT NULL,
    observed bigint NOT NULL,
    rolled_from_id uuid,
    table_id bigint NOT NULL
);

CREATE TABLE public.tables_shoe (
    id uuid NOT NULL,
    from_sheet boolean NOT NULL,
    cut_by text,
    reference text,
    opened_at timestamp with time zone NOT NULL,
    closed_at timestamp with time zone,
    studied boolean NOT NULL,
    burned jsonb NOT NULL,
    seen jsonb NOT NULL,
    last_shift_id uuid NOT NULL,
    ruleset_id bigint NOT NULL,
    shift_id uuid NOT NULL,
    table_id bigint NOT NULL
);

CREATE TABLE public.tables_signature (
    id uuid NOT NULL,
    paper text NOT NULL,
    role text NOT NULL,
    by text NOT NULL,
    badge text NOT NULL,
    at timestamp with time zone NOT NULL,
    reason text,
    struck boolean NOT NULL,
    shift_id uuid NOT NULL,
    slip_id uuid
);

CREATE TABLE public.tables_signoff (
    gaming_day date NOT NULL,
    by text NOT NULL,
    badge text NOT NULL,
    at timestamp with time zone NOT NULL,
    note text
);

CREATE TABLE public.tables_slip (
    id uuid NOT NULL,
    number bigint NOT NULL,
    kind text NOT NULL,
    chips jsonb NOT NULL,
    amount bigint NOT NULL,
    status text NOT NULL,
    signers jsonb NOT NULL,
    at timestamp with time zone NOT NULL,
    by text NOT NULL,
    badge text NOT NULL,
    reference text,
    posted_at timestamp with time zone,
    voided_at timestamp with time zone,
    shift_id uuid NOT NULL,
    table_id bigint NOT NULL
);

CREATE TABLE public.tables_table (
    id bigint NOT NULL,
    code text NOT NULL,
    ruleset text NOT NULL,
    seats smallint NOT NULL,
    min_bet bigint NOT NULL,
    max_bet bigint,
    retired boolean NOT NULL,
    journal_length bigint NOT NULL,
    closed_at_record bigint NOT NULL,
    rounds_dealt bigint NOT NULL,
    banker text,
    banker_run integer NOT NULL
);

ALTER TABLE public.tables_table ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.tables_table_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

COPY pgmq.a_celery (msg_id, read_ct, enqueued_at, last_read_at, archived_at, vt, message, headers) FROM stdin;
\.

COPY pgmq.a_sealing (msg_id, read_ct, enqueued_at, last_read_at, archived_at, vt, message, headers) FROM stdin;
\.

COPY pgmq.meta (queue_name, is_partitioned, is_unlogged, created_at) FROM stdin;
celery	f	f	2026-12-27 13:57:43.387472+00
sealing	f	f	2026-12-27 13:57:51.018945+00
\.

COPY pgmq.notify_insert_throttle (queue_name, throttle_interval_ms, last_notified_at) FROM stdin;
\.

COPY pgmq.q_celery (msg_id, read_ct, enqueued_at, last_read_at, vt, message, headers) FROM stdin;
\.

COPY pgmq.q_sealing (msg_id, read_ct, enqueued_at, last_read_at, vt, message, headers) FROM stdin;
\.

COPY pgmq.topic_bindings (pattern, queue_name, bound_at) FROM stdin;
\.

COPY public.api_idempotencykey (key, fingerprint, model, ids, account_id) FROM stdin;
fcfea37dc3bb4784adb4b8b96f16e597	\\x881458bdb6dbe3bdc134e010241142fa75f0b54eaf7fde9d6096e09c59adaaba	tables.RuleSet	1	1
5e33438ed1bc47a5aeabcd5ae814f92f	\\xeb2086b004a855746b6c2d23e30d724177a4baaf742244aac900c7e7ade7e847	tables.Table	1	1
b1964eb3ffe5400f8b918bbf3831ef1b	\\x982a9ab95d47d9ccf4f49ec94e8f7ab733e8ad396451b39761071d34ad853ee9	tables.RuleSet	2	1
22866b171e1c4000a72ac30b933d62e5	\\x375401f2e3a9992ea99ea2bd9a073b7fc761ae9e29c5c258dd5e4958e3ec3d83	tables.Table	2	1
8920f73bb2634c2a86651962fee04370	\\xb36cf398a820b2c9b4c71292678b485b0b2e8d6ebfddd5d5dc8cd43c90860242	tables.RuleSet	3	1
176d5de05bc14a24bf669cc9fe25e6bc	\\x45c4db76e17d6aa77d5ea3bd74ac177012662bd3fbef79247288b8d26c3c9317	tables.Table	3	1
4312ac5c38d346b4a692cc95ae28f386	\\x385a05811cefbc3601232dfc8222290b97c280188bd47a7b7172b4f0652ad369	tables.RuleSet	4	1
e6031827854e4be0bde8cd8ecaf4c79c	\\xa2340c3240d005e383b50142d38384e3c856c9336a8e2875aad2ccf45437aa3b	tables.Table	4	1
9b36913ed27749fd92da45a67a4da4f8	\\x9d573cb5596cf8b2f9c8cd08f239c8754cca5e29c2e3b6f338affbfb386702f7	tables.RuleSet	5	1
671b4e0a96e4413b9521d53cd5e23550	\\x46959a26f61a1e411a8c0d25d06116d985597aafd641120770b417f4d0e7ea0f	tables.Table	5	1
895f8ff6af7340169994486bb53438db	\\xbdfb0725e6c3476ef5ce38ff78bde0aca42660ffd5cd65e4a45989e6de1ceb39	tables.RuleSet	6	1
0e93f8450f604c9cbfe385288fd4b1c9	\\x80b77350d35794fdae6f1b43867757b6581f28a948e466d4bd0d4a13259d3ee3	tables.Table	6	1
49f88a611fcd421fb20287abefbca618	\\x1624be759df8ae1b42708bbf3bb0a1d6bd192fc47df15fdc22caf7d72f190153	tables.RuleSet	7	1
9f6d70f3c0f242629c52d0b08925d29d	\\x756ed146c285014eae9176b372478257c9a61d8f0ccddb50dd36c28f9957a8c4	tables.Table	7	1
1ca5e55bccfb448ba0bc0e9a0c3ac656	\\x3bae32753ace9e9bf32de57318305d91f43bb40afe3201c666d4a1cc0b20d55b	staff.Account	2	1
a33aafc2e2eb466cb9f02b7fbb41ff83	\\x96998f60c58abf5752b9d81d31845f88ecf61b6a31b0507321125421b3308cc1	staff.ApiKey	01a2b7cb-143c-7ee9-be43-a1a7c6a76b4e	1
e3f21bbe5e7046168fa1fb73ececa030	\\x549e34e80b9a5ce6ac6c1f44eb98631cbea1bd6843837c0b5ad5070578aedfe8	staff.Account	3	1
fbfaa5c8e041449ea1819ca7f1e8e21c	\\x063a94c35aa682e237ceee0e26d02f62cb3437fa4d854cf787387759e4bdbd69	staff.ApiKey	01a2b7cb-1582-7e12-addb-4a5fee85e6ac	1
28de7f9aa1004f6992625ce5345f7f64	\\x39289db16cf2eeb6a79954362a6689eaac852f5e9ef20982c3fcbfd3cca987d6	staff.Account	4	1
5b3dd860e228472a8f3adec2490936a2	\\xa5eb551dca632d5adf520e60a4bea2ca635726e692e7976f27add172bfa473fd	staff.ApiKey	01a2b7cb-16cc-7a53-80e1-dcc3b3ed5711	1
7bbd5ab8df7d4cfb97115bc6536d692a	\\xd29c27a362924af946bc45262b0f1d4547368e988094b3cf5598be9a7fc53229	staff.Account	5	1
db5978c3a73a41639c1a7c14dc21a500	\\x6c50b97cb81407da30958ece4d9a959ea58646605eb4c83c5999c67087bc4d6c	staff.ApiKey	01a2b7cb-1825-7488-8970-78eb91b9b2ff	1
1d8f32893a1b4fb286d4e44775742504	\\x11e1cf237396f0094222f531457aa13727f93940eeb0d5bffdb820710de5ad69	staff.Account	6	1
a25f322c63974f44ab8f8d8a2858a248	\\x46b6472f85b5b57130b29bbac9680b1a52aca257686b49659d1726a286d0b6b5	staff.ApiKey	01a2b7cb-19b1-7d5b-8d3b-7bbf0b37f3a8	1
638f5de443074018a21f7d7b87219c10	\\xee4843709d397ad501cf8de0f84d2803e14a144b41652cd6915515c04dd5bbac	staff.Account	7	1
bddcb4e47a3e47f8b94511924e0c5c40	\\x2be8f76c8d87bd3f64abc04bc59b52022152f68990bebb2b76b3d04b401dae5a	staff.ApiKey	01a2b7cb-1b0f-7490-81d0-073e214ce3c4	1
23194f925e7d4c12977128b635353dbc	\\x0e2cd375d2f4d3d9cd5131dccbdacdbf1b386d517045cb613cf5416fe1fbfefd	staff.Account	8	1
44878b80f1ec4c3bbdf34661cdc27107	\\xe03deb91bac303b7fc2cb55bfa695027686091f9f22c91188b4e7d71437a1fdf	staff.ApiKey	01a2b7cb-1c83-79fe-b7e3-2e5d3dc12506	1
f01bddc10c8d41aba557641bafc7d9e1	\\x10e0c66de5b64a5e07ed3c57a782f01503a7a67dd419841009cebcf0cc987ecf	staff.Account	9	1
f555f3bf0d6d485d8217ebd9a84d6d6f	\\xdbdca5109cdea871c8cde4bae35094dfe2956db464bde3693e74902b9a2c1695	staff.ApiKey	01a2b7cb-1c99-7341-a45c-d3b6df6e42f1	1
e9bd59608350408495a27a5111bf7bbc	\\x481c764082924b3ec073bd3597b4aee9eee948a664f67bb8d5d4f8cb7da12805	staff.Account	10	1
ea765a8edbb84448a49b86bed27c7097	\\x07c42c0449b2f97bf392a9bdaa14a7732a5131f4cc759dd81b2c14941f6efa2a	staff.ApiKey	01a2b7cb-1d9b-71b5-a728-28e897c45d96	1
4fc9a61965d147a0a8ef6394d9f5e8ce	\\xb51c11c045134ddf4c803cfd4bd4d28f0e2ff5b38cd0b19f5033fee68a92b0d0	staff.ApiKey	01a2b7cb-1d9b-71b5-a728-28e897c45d96	1
907467a0db894dde90fc4107c6e7ed03	\\xe7cb64b85c5a192a761cbfea953c16562a71b2da690c869b8560eba38f2e2857	staff.Account	2	1
76fea784964843099fd24309a14a2bda	\\x5dc3584e4f6f32d312002a1aaa1a614fc9b1318b952f78659cb2122f73fd9dd0	tables.Exchange	01a2b7cb-222d-7b37-bc79-0c4b2235fdaf	5
600d816b52f44bd99f71a37bd09bf53f	\\x5dc3584e4f6f32d312002a1aaa1a614fc9b1318b952f78659cb2122f73fd9dd0	tables.Exchange	01a2b7cb-223c-787d-88a3-43bd6eb7e743	5
d4b54ecb1ac0489c8e6cc62b339b10bc	\\x85f4a99a9448c9a86740c31cd2cc7e3806dfa32223092cb136a8429376ce8f75	tables.Exchange	01a2b7cb-223c-787d-88a3-43bd6eb7e743	5
e1843f4d664844ea987630a19cf824bc	\\x856a30108c084a6f750ceb85e8b8776e4cb9f9da794b6fb83e05fc86e7e0a093	tables.Exchange	01a2b7cb-2264-7000-881f-1a4b61a6a052	5
36d64f64d51344fc922d2db81cfe67e2	\\x856a30108c084a6f750ceb85e8b8776e4cb9f9da794b6fb83e05fc86e7e0a093	tables.Exchange	01a2b7cb-2273-7403-89bd-21e012be99a0	5
6bf05afe5c794a41819e9dc39a3989c8	\\xf51538176d98c601c59181dadbb21854d4bea007351064af98bc68554a036e73	tables.Exchange	01a2b7cb-2273-7403-89bd-21e012be99a0	5
4ebdf517b305421aab54adc51e5c33b2	\\x60ef1ab8e23f66f437b258a55d314cc26e9a9fb912c0be985c8dc08fba34f2ea	tables.Exchange	01a2b7cb-2293-7f6c-84c8-413160f30e1d	5
9ca01c8c68e345f38a58c548306184b0	\\x60ef1ab8e23f66f437b258a55d314cc26e9a9fb912c0be985c8dc08fba34f2ea	tables.Exchange	01a2b7cb-22a0-799b-8777-d92d099eb73d	5
bb3a88c555724751973e5d79f9bd1fd8	\\xf3af4481c03384b5e59a3a1cbe4246cd64928c742a2c7b414113eff7ccbcf43c	tables.Exchange	01a2b7cb-22a0-799b-8777-d92d099eb73d	5
05cab38582824c879bd67b692c2aa891	\\x6b73c5a47b9a097ebaa0b42a67c0b8a5b3247acc2045236b890a3f6977028c75	tables.Exchange	01a2b7cb-22b8-72ff-8517-e4f6a25746bb	5
93c8b517751348c598a22bf97980f14e	\\x6b73c5a47b9a097ebaa0b42a67c0b8a5b3247acc2045236b890a3f6977028c75	tables.Exchange	01a2b7cb-22c2-755d-8db9-527f59776684	5
7af9f673dfbf469d987d757373361562	\\x2c785983de47297d7fd888ee9d8adc9a5b85928b6ece4e5ddc5ff21c318bb8a6	tables.Exchange	01a2b7cb-22c2-755d-8db9-527f59776684	5
57b513cc22324bdda12cd4cda15cd120	\\x0b6f9dd67ac20c0be6bfef8e1779d404fa3675dd9905476bfd22219829de81db	tables.Shift	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	3
af10941f6a22473db619e889890a20fd	\\x76edf5d9d3f411f7ff9489696e4276eb5942325986fd781d4fb6643b06b3819b	tables.Shift	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	3
6ed50b491c56480c8dd6a61889e8f2f3	\\xb8eabf97694f25fa52cdd94beb4ac33e94a8e98df708091c74e1ecfd002679ff	tables.Signature	01a2b7cb-2312-7296-bb40-e0da79f94522	4
2632b7e978424e469e6109f4804b7475	\\xc04ecdc39f49e1fb8732209e42deb264511d3304514af5e8b24b518925e68d96	tables.Shoe	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	3
9c13261b2fe744a6b43cb5f1539b5a07	\\xbde88a0865ff922089a845810442d719dcc707ded85c8df89074a6b3ea20adaa	tables.Exchange	01a2b7cb-232a-742d-814f-880b235757f8	3
211727909a2144d29c88e2a581930687	\\x3310add770ef1d392fe3facf86b7c0129023603ca9eb42d3a0fca2ccf70f1fdd	tables.Exchange	01a2b7cb-2333-7169-ba04-75d2e8fb95a4	3
a9b1933190c04abe80d80fbabf62a224	\\xb13f5fb5ae13f21760b81d948bd4a273bc8b4fbffc72b8749e8a40c5ca160968	tables.Exchange	01a2b7cb-2333-7169-ba04-75d2e8fb95a4	3
9065533ba8e34a8b8ab368507d3e814b	\\x9902c6bd902b16ce075ab6b8461d03cb35bbeae3c024bce1d3a041570e82a5e0	tables.Exchange	01a2b7cb-234a-7335-9278-69b3b4f8c909	3
6c30d03902224194bd2118d45471e7ae	\\xbce8ae31615d1a58f51a02bbf71dafe35370fb497f8acdae6b69616e83889f7c	tables.Exchange	01a2b7cb-235c-7549-a5f8-eb13228da43e	3
22c32c6cc9b84f45a0b8153c95fb8487	\\xb574b41d6394e87d61a4def005c9b66bdbc00443f6453d3d6088d0be23c5e074	tables.Exchange	01a2b7cb-236d-7cfc-b7a0-2610840dd6d5	3
8c4428493a6c4c1291349246594bbdd4	\\x20e0c361a08d340e94677a0406f23297e89e8bff4dfd42716e92ab0966e5d2e5	tables.Exchange	01a2b7cb-236d-7cfc-b7a0-2610840dd6d5	3
3acd58be94e04224a2137368730bc618	\\x45d4c790840d6bd8dc513ae6414c6d9dda4b1140b2880e02b95f5f1224449ee0	tables.Slip	01a2b7cb-2387-7a43-aaec-1011c5b6b121	3
b237a9a516ba451c9513a4d4fecf602c	\\x7af953176b51c8d9d1dd92607f1c0981c684b5f2014c1292ee568d72642a86af	tables.Slip	01a2b7cb-2387-7a43-aaec-1011c5b6b121	5
378bdf77c1074d02b051824d1b8e7ebf	\\x7af953176b51c8d9d1dd92607f1c0981c684b5f2014c1292ee568d72642a86af	tables.Slip	01a2b7cb-2387-7a43-aaec-1011c5b6b121	6
b32b4dfe17d84b079d8da898e6f4a2fe	\\x0a6cddd0afe902b1432c9ec1b7666342d3fcb52abb4468247188c77d1ae89772	tables.Slip	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff	3
955ee367e40f4cb0bd1125044a4304f9	\\xd38bb702602c9dcd0927cfef389728b670e7660ac7008c90f903beb56c5a93e4	tables.Slip	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff	5
69bb6b534da043e4bfb911d7632351a0	\\xd38bb702602c9dcd0927cfef389728b670e7660ac7008c90f903beb56c5a93e4	tables.Slip	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff	4
346ca59d40f34e58944bc722367c7447	\\xb880dde08ef2e76310ed03b96d5f131a29bfa2826fe677773b17d7a7f73e6420	tables.Slip	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff	3
31ae168a99d649cb9ed7a2f875e0e320	\\xcd37207a9f2f1f7b763fb2b507bfd918be14c8dbf94ea77be7daebfc9449c2cc	tables.Slip	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff	5
0ab5203a71c342e593c933b1bd4ac889	\\x16d49c6d3bcd154454ce3dbad037517ed901fa965514603f86db3a7502f1cdef	tables.Round	01a2b7cb-241e-76b7-a112-fc818167faf2 01a2b7cb-241f-79a5-807d-b8e79e8b1ecc 01a2b7cb-2420-7040-89f6-b8a83646bcd1 01a2b7cb-2420-745d-8234-38c1d59b23be 01a2b7cb-2420-7a20-9758-d605ce63c10b 01a2b7cb-2420-7e22-9e33-2d1650364e1d 01a2b7cb-2421-7203-9d25-5597c67ecd14 01a2b7cb-2421-756a-9dd6-32dcce3a4a12 01a2b7cb-2421-7b9d-ab9f-45596d12e278 01a2b7cb-2422-70c6-83a2-e75f08a9558e 01a2b7cb-2422-7526-866c-cb736a0462e5	3
54ea271e3bc5450985a3d9597e96b347	\\xfa59a0019f7182e8a32794f97c731a31b40416ed68018f966e3092b2fa0c4f61	tables.Round	01a2b7cb-2438-76dc-91a1-200cc8cdd905	3
0758e1c594064f89bd4f8cd23d9e4b8b	\\xe83bd24f6de2bcb18b9efb1d80af6f8236f632f712a64643a6486b2b9707ddbc	tables.Exchange	01a2b7cb-244c-7cfe-abc4-9cf87334e2ba	3
7389731f983c495a880fc9f884de43ff	\\xc6ba92b995ac01ae7d456745bac441a54f429ab4347cc5651aecae6b4062776d	tables.Exchange	01a2b7cb-2472-76c2-8a56-c7462240dfc8	3
c70175aa95ce46408949d1f99bd47c75	\\x079f9ff0e7fa0a6063c30325cd64b3e9978ba04003e2485a77d0c963716e6510	tables.Round	01a2b7cb-24a1-7f13-83fd-bb9cfdf43586	3
afe1227d859441269792f22e4b15280b	\\x0e9a91e3217f328b8bc9537a0f5aa2a14b58c2038a82ddc19e2bbb754533dfda	tables.Round	01a2b7cb-24bc-7daf-9978-22cfe0c93dac	3
a579b91d0289424983579799232a5ef7	\\xeec353a9f5f2914315ace4847aae911a03696de6abc0d84eb2b50754ed2573f9	tables.Round	01a2b7cb-24bc-7daf-9978-22cfe0c93dac	3
584cf6faf3074c52aa7e07bbabeee4b3	\\x122a4bcb4339fa5e10532eac06aed51981b1452b548fc784f6e6b1d5630042d1	tables.Round	01a2b7cb-24d3-7300-ba7f-56c3fa37ec67	3
f4175a54fb8d4c65858c7a977c3de431	\\xfe31e89e04c170366aa3f6af769ad4d91ad692d8da26da23a48cde282841e636	tables.Shift	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	3
4f6a0b2db23b4fd0bcca061389000794	\\x883809d3a105d510781eb0c11a470868601edc5ca4e26d621d92ca77155c3a57	audit.Upload	01a2b7cb-258a-7646-838e-c22069393640	3
850df01db8e041b2b1336a4665cd3287	\\x64294b8253dbbb7028cdc508daa5f7b81d246784c47e6bab426403e9ea32312a	audit.Upload	01a2b7cb-25ae-7dfb-a9bc-f37ab7ba74ad	2
e703d5e795cf485794ddf8ccef5da810	\\x74e83a3ca4cd3ef951c72aacafc53b2332297b1e74de10716a31d23a30bf9b75	tables.Shift	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	3
153e9a11968c4adab15f9ee0ed21d225	\\x000a6bf1c2dce588f7555eebd8016c85622769cded3c4d4ee770578f660803ff	tables.DropCount	01a2b7cb-260f-7630-b1d2-50edf07fd922	8
541e79be254f44aeb10248b73280d6f9	\\xafe81a03adbd99e65c6e718a1c39db5968b8b1c328141973a18589da804029e3	tables.DropCount	01a2b7cb-264e-791f-bacb-86de860e1edc	7
e345a4d2552142cf92c51bcc3acd1f45	\\x7ee6ddef73f0cbbda45567f104675b16fa02f33dd712a54d3eff986709c9da52	tables.DropCount	01a2b7cb-268a-7e41-b712-d6bec8faecf1	7
700bdba9ac114e148183e4f8d51b19f2	\\x5a7c4ab9c079ee64216d0d736e74e3b2adb554ea43a34f554dabe13cc24a9f7b	tables.SignOff	2026-12-23	2
39a8f4dfab464faf95167d28f17ab190	\\xe2772c4a7e4f54c332a82f48901bc4ceb5b9b2936915f645f285efdbb7ed8d27	tables.Shift	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	3
60817c6b2b0c45549d1f8ab4a5689650	\\x83c83f4425abe92258d8f1628beb74f06b1419783ade133af6e0bba48e871cb1	tables.Round	01a2b7cb-272a-7b13-ae6b-5ecaa190703c	3
096009c2e24e4af3acf95e2de7238341	\\x8ba94a8e5d97b441931471f6a3f8784209e2eeb14202526a8953f520841fc037	tables.DropCount	01a2b7cb-274e-7117-afaa-a723e855efa9	7
4d00ba83a3084880979c0238c69cea2c	\\x8ba94a8e5d97b441931471f6a3f8784209e2eeb14202526a8953f520841fc037	tables.DropCount	01a2b7cb-275c-74ec-8aaa-17fab7c97ba8	8
03e0fbab00a946a8afd0d09e45694202	\\xe7a4682a06d0ef3238b6301ee310d3a5ac03233a7f88ff96ab1c2568b81cb12b	tables.Shoe	01a2b7cb-277e-76e8-b058-0a8249ecc90d	3
df0980c0dbef43c1a9327116e39213b1	\\x04c4cdc31d1b1e8d0a405ce4e66041d9b3eafd7939102ffcd337e4d3974ab584	tables.Shift	01a2b7cb-276d-75fe-97b3-2c494c25084c	3
ef6603042dce400cbbfc74efd8974801	\\x5eed91991f9666a737a52f7605b22734f8e88ecf96ace98d9e6517772552d263	tables.DropCount	01a2b7cb-27b6-7e53-a921-625c284fd8eb	8
5e8dfacc150e4cb7a5f67324aaec5607	\\x91f7398603d90eccb6756575f96a4646bc817d4427382f702350eb56125740f1	tables.Shoe	01a2b7cb-27df-7617-a337-c8818b4316ba	3
7550555a6e784537b2463b57147edfa2	\\x5a963ee6308561737441da657e21b3e8c02d808122cbd945130fe913f2d17527	tables.Shift	01a2b7cb-27c8-78ce-9bad-0f57b129259b	3
05e5c891b07943a4b2b583ad9166842e	\\xda17c90a0a066f247ae85fe117c06f31473060bee07c86aa6b7968ede8acbb68	tables.DropCount	01a2b7cb-282a-7fc8-982c-43b27c5cc7d4	8
b23e039bcae04a2b89f9de70cd6fd9d8	\\x01b3859333cddc72ad49143a0988ef908629a612f7a1d30c76d3394ca8eec2de	tables.Shoe	01a2b7cb-2859-7013-87bd-6bd098ae8472	3
64c0ec01be374ed0b2dbac5a1afb12fb	\\x4198009476e373d73b817e3b5f2d2c839b16dbba435e7e06479b5f0f8c20ed13	tables.Round	01a2b7cb-2869-7a37-b0bc-902d732e8d54	3
686cbf5717ef4302ab4ffe1ffbe4217c	\\x00f2f9f302ce4aca412a008503c19981045d36dbdf7ed9386bf6998b81ec2b78	tables.Shift	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	3
80713b6a467c473799db1a3cecfb1763	\\x5b93e51327eac0f891dcd1ebe4a8fcf8bd24381f5bf70193de5ff2bbd39a2888	tables.DropCount	01a2b7cb-28b6-7b86-8e7b-171d249ffabd	8
61d9b4ea35214ea8a8979f00b4e11cc3	\\x1b3508bb3d3be2155e449c1aaee5dab0bc346d0f4e61c21db324f6976f650521	tables.Shoe	01a2b7cb-28d2-7ec6-9a5e-c0f3a0bee44b	3
e717e2487d0747708b7d7f2aefc9c6ba	\\x7a387541918eecd05f06051fa313483d97f35a9ccb8f9ea03ff21e61db8dfa29	tables.Shift	01a2b7cb-28c4-7401-ac22-0969de579867	3
ca299058c20142048a6bbaf1419efd24	\\x363ead6d2ba0845440eb4c85ee34d3bdc36d4a11fb9127b29a0888406ef3b8fe	tables.Marker	01a2b7cb-2349-7346-87e4-8bd6fc6c46f5	5
1b0681428f924f01b3a3701faa8f5602	\\x9962ff6b609964f83aaa897b00f2a2a086683ec1ef92e16727eaf01b87f492e1	tables.Shift	01a2b7cb-2928-7aca-83c7-2bede9d2f5c9	3
b7cc4718b27840e3a3e52a7d30b2b58b	\\x5f00d14750dd302e50852e31df2bb14f17b5450f2a2b41be12a55ed1937d525e	tables.Shift	01a2b7cb-295a-70c6-9bbb-eac7a0d5db65	3
50479695ebec4611870254f72e7b751e	\\x53ac1e5e53faf6dcfba802a0f02e93c02dfc5ae1ae772e73c4ec337064390359	tables.Round	01a2b7cb-2998-73f2-bbea-3bd30b783ec5	3
e2272b51ad964d29a70b8fc6440f2cdd	\\xfdd7c81918afed0406380449f059db9af9c32ce86478315dad861b7640c1ed8b	tables.Shoe	01a2b7cb-29ab-7b86-8a8a-eef48165ddcf	3
83077fa1af4f4035be72e3d2676898d8	\\x81e1e59a7de0dacbef9d398dc02f7b1527de0fb2fd41a9b9f734abb3a595e69f	tables.Shoe	01a2b7cb-29b3-76b8-9bbc-06245c6637c7	3
95f4e22437a24c809a403dc5f600394b	\\x7944d0375224594177c9fad8e35f9386b9fc6d3ae6006527e260cff7f7b57e6d	tables.Round	01a2b7cb-29c7-7b2e-a165-0fd9e51362dd	9
7c71e74975df430480ad4c9d7ce1f2db	\\xe499a3f5606b0977e40094d967efcaaff3f1614cb601c47c9a7f642518465cbb	tables.Draw	01a2b7cb-29df-7366-85e2-80ec089be216	9
31a7d01835134544a8ea3ea0871edf1b	\\x70840aa6208e0530875f59dabd93524e040e04605599b33ba57aaa6638910c41	tables.Draw	01a2b7cb-29ed-7c81-8958-096aeb72db88	9
a2939f71a35240c3bdecc7a401285483	\\xc58a6ff99e0e8fadef9a7fd5a82e58270c7aea12d1044ae28da7cc6e39a82ef4	tables.Round	01a2b7cb-29c7-7b2e-a165-0fd9e51362dd	9
5f2cb7559f5444778a8be216b9213e2c	\\x7af953176b51c8d9d1dd92607f1c0981c684b5f2014c1292ee568d72642a86af	tables.Slip	01a2b7cb-2387-7a43-aaec-1011c5b6b121	4
511069a5101b49c98a44c29bc926fdec	\\xd38bb702602c9dcd0927cfef389728b670e7660ac7008c90f903beb56c5a93e4	tables.Slip	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff	6
cff7933700d5466f81ffe6dedf761734	\\xc80b0594055228914e2d7f32e3d5f6a07220a2b40743d567c54375197fa021f7	tables.DealerTurn	01a2b7cb-2431-73a8-8b6e-fabcc22eebb1	3
121a04577a1047b6aa65eb257554c8ba	\\xc6ba92b995ac01ae7d456745bac441a54f429ab4347cc5651aecae6b4062776d	tables.Exchange	01a2b7cb-244c-7cfe-abc4-9cf87334e2ba	3
c21938ae042c4dae970d03c63467c02c	\\x3213d26cdebac31defed367ce0744e1acc259f59a2b0017d68f579ccf4718fe6	tables.Round	01a2b7cb-247a-72a2-bf64-eaea3c49cdd4	3
556198da9de54f8381569ff8ab6a497d	\\xd71c8201d9470b5d64562fdea468511074eeded0f85c4f857455e89cce9e6c38	tables.Round	01a2b7cb-247a-72a2-bf64-eaea3c49cdd4	3
9c71b5aa8da64009bbf839ef0d01eb80	\\x59c9e8d1917e7f79494f09c53b86d60a8382ebf82bdae7aef896f16789be4f6a	tables.Round	01a2b7cb-2491-7109-80b6-2a1b5072e0b5	3
b310176fb68f4c05bc19c6ccaac5cb8c	\\x8061348729e559a70caca5e5c0f1a4443c0ea724e11c36b0c5bdf09c939bb56f	tables.Round	01a2b7cb-2491-7109-80b6-2a1b5072e0b5	3
ff2d6cf465234a2fa1c88f7a8ebe747a	\\x9d4395ad094d5b831baa0fa11836a5108282769a29cbc91c2186b9f591a40bcb	tables.Round	01a2b7cb-24aa-7099-b23d-93aa4b4e36f1	3
9e67487110c04445bff44d9ee6db30f9	\\x7dd50eea499b37f3229ede0f490f7f7c29f8d47d8523d3d92a68087f170fcf6f	tables.Round	01a2b7cb-24bc-7daf-9978-22cfe0c93dac	3
e0b4e66244a84fd69d30b569f679c002	\\x99e7f474dc5a3a2c4364cfdc9f3ddf37540eacd67767557bdc0eab09c9415991	tables.Shoe	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	3
2bf95ed2689e4792a799bb5032091f89	\\x0f1278c6de6186ce3986a9ff35ec948669171e7d3efbd7ace4472a57cb831af5	tables.Shift	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	3
3e9ed1af6f9c4cbeb6cf45c44fc338f6	\\x10137eb4c66ff56ceadd35d8eddd97d0c25192ea1411cab504c408790a60eea7	tables.Signature	01a2b7cb-2542-708c-820b-44bf379369e5	4
c1057aabef70480abfd21bc0a38f1f6d	\\x5833d35c7e045f7e3c6820a3135cd83e4dd9518568975ea970f75123d797b94e	tables.Round	01a2b7cb-2553-7296-a556-366bf632fb02	3
bcc339c6cad948179965c05bf65a3c60	\\x82dc3831a64255c98fb85bcd71f3f6e83a1f6ed19991ee32eb98b2c76221fa4e	audit.Upload	01a2b7cb-25a7-7070-af6d-03e9c0b39776	3
ff776e4a17664094b6889418cf70b69b	\\x1bed4645821f4abf17ca02ca6d850e6a98198c8d31eaf368e0b3191ec209cba0	audit.Upload	01a2b7cb-25be-7de6-a5fa-4f73078922bd	2
07b30cadbfbf4bc29eaa12f9de8d48b8	\\x000a6bf1c2dce588f7555eebd8016c85622769cded3c4d4ee770578f660803ff	tables.DropCount	01a2b7cb-25f2-7783-aad1-06d3c036bbe3	7
990e7c3dcfe74cf9896e1f8a94b48ef7	\\x62e2c5173f5701b8bf9bdf8f78ab345308706c4152a88215a0d2cc8d911e617e	tables.DropBox	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	7
7199f85bbcdc4d21802049beb8af4857	\\xafe81a03adbd99e65c6e718a1c39db5968b8b1c328141973a18589da804029e3	tables.DropCount	01a2b7cb-2667-7158-944f-b1db7c36630a	8
cb4c62a0986540c89a7d95f31effa725	\\x7ee6ddef73f0cbbda45567f104675b16fa02f33dd712a54d3eff986709c9da52	tables.DropCount	01a2b7cb-26a0-7db9-8116-8c12667fa62f	8
a4dd2d24b0934b799ac60bd4d3feb3af	\\x4ef06a8f664c640866f9b5373c35e55a15874c7332449120386153346ac8138c	tables.Finding	01a2b7cb-266e-7689-8bf5-5bb552d167ed	2
e9d0cf9386234cc7b56c8e9132b0aa12	\\x3b1a4d13b5fba9164635393753b72c8c821b60ee60dead4f7ac1fb9a49eb6a52	tables.Shift	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	3
5aeb10a74ee24dc7963c5834545fa186	\\xa728765df88c5ce5b6dc87364039ee019be1b838892d0e33fdd420506e2243d3	tables.Shoe	01a2b7cb-2724-75ef-82a1-1b2905a1b8a7	3
127640f6dcd64296a179af652f595fac	\\x9529e0bf72a906f49974247c07c57e852ff1b545dcb16f6dc712d1ed02ec195b	tables.Shift	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	3
4b2a1e0e03b3481ea630f023d55bf08b	\\xd66f962f603032bf0410b7ea236eb2c0593d2c2e15a67106e9cd64f7cf72c04f	tables.Shift	01a2b7cb-276d-75fe-97b3-2c494c25084c	3
4ceff75d4a5945c4b737cfcd3fbe3e96	\\xb0c5be316d62d6abdbcc53f9abcc3fde7ed50b407c646895f3b8faf7366d6375	tables.Round	01a2b7cb-2783-7b3f-bf70-1e967c3a8ae3	3
fe7ba44b00994c6e90e40041ef982615	\\x5eed91991f9666a737a52f7605b22734f8e88ecf96ace98d9e6517772552d263	tables.DropCount	01a2b7cb-27a4-7af6-80fc-91695b5680d1	7
62478108fcf342c7bab57706706cdfd2	\\xe52357789c84a25dd8623f787ea199a2c1348585a66353699bb6fb878353fd00	tables.Shift	01a2b7cb-27c8-78ce-9bad-0f57b129259b	3
0019a5d849164b80b7556ad351678ea9	\\x2e8141973c0ee891829b32de82880b23fd23f0b6ff2f80da4f783f1035eb5443	tables.Round	01a2b7cb-27e6-7faf-9a35-83fec7273a2e	3
d83aee103e6d49e4b6ad9d26b17586ab	\\xda17c90a0a066f247ae85fe117c06f31473060bee07c86aa6b7968ede8acbb68	tables.DropCount	01a2b7cb-2819-7494-956e-2851d8d9656d	7
dd8a76fa382c41c787c9dce744968d2a	\\xfb24fab23e9c752ed0360de9ce288c8c3c8b0fe886c1f3fea4b0bea3ef3f6bd5	tables.Shift	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	3
1dfa4486c24c4eafa316b70c21f0e3db	\\x7a401a7721b7115878c8f50a2311f96d5a87c71d025e52ee0ba17eafda4b3e1c	tables.Round	01a2b7cb-2861-7ab8-88e1-e298be3c7242	3
b1cff3a8d7a64ce389d809a743cd7979	\\x5b93e51327eac0f891dcd1ebe4a8fcf8bd24381f5bf70193de5ff2bbd39a2888	tables.DropCount	01a2b7cb-2897-7ce1-99a8-b58a35425a3b	7
edd7534125c64062804768ca7d8d33ea	\\x4724e7a7180f5b57b4bd672d2d070ed1c197c2e41de1727851d062c74721e3ae	tables.Shift	01a2b7cb-28c4-7401-ac22-0969de579867	3
7f3b11a0705c40b0a1bb5eb970c4b4bf	\\xfc4865c19627dff70fc0a8494b405955305ed45deb74ffd7b0e5f334f7374658	tables.Round	01a2b7cb-28d9-7c27-a800-6044fe503a0d	3
ba1775a01a7f45a988069d969791ad8c	\\x0ce457d148fb5d66e27611023f75db34193b8889d876158952958dbacb8840ec	tables.Round	01a2b7cb-28df-7a1a-aa21-5e05e22b31f4	3
27caf928cbcd4899a4169b70df4b3830	\\xffbd9554beaff19c880fe9c7ec0f67270b7b517ff72138ae47e57b9529f9da28	tables.Exchange	01a2b7cb-2918-71eb-9efe-649d5ca3968d	5
850811dbd418439ca0801a1cb9051bdd	\\x4fc0f9c5bb8e518bbe64ab83c5586c8ea2aa6bc14eb88ee10dadca71111af930	tables.Shift	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	3
c43d994e23604b40a19e548bab689eac	\\x7b3dce12854506fe43070c17efff218a01c1294bbc1ed3e96cc9ab87cf8d9c99	tables.Shift	01a2b7cb-297b-783f-8d98-df845c57fb2a	3
967be160b6584ab38ccb76eabb726494	\\xfdd7c81918afed0406380449f059db9af9c32ce86478315dad861b7640c1ed8b	tables.Shoe	01a2b7cb-2990-7f1f-889d-333e988fae68	3
de6d736425734d31a687650489716238	\\x0223b408bee5ffdb5de0269e55e61aae971b2866789a41750d79f781e069569b	tables.Shoe	01a2b7cb-29a3-72f2-a7b0-3b8c6d6d100c	3
b6339a7de5da41dabb7a340895fb2246	\\x458250158bb9dc8e8342abcbb64bd3f96d28311e57e69c995b08db954fa131ba	tables.Shoe	01a2b7cb-29bc-7a6e-84a6-29ef7eb13b27	3
07a042651ead4dd1b40c91b2f887b358	\\x4ea33d6f74b2add56cd2021a2c106b18bb96dac73b8b0f0110f23ed38333ac6a	tables.Draw	01a2b7cb-29d2-7677-8df4-025d0fd516cc	9
8e5b6c741a7a435b8a71cea11cc2e203	\\x4ab21b341a103e348a2fcc91f7893faa0d87734c8b309ce1ab55ea12045651fe	tables.Draw	01a2b7cb-29fb-7e9a-9f40-d5790a0c5973	9
e739071b1f9c461ca5b96e5311f542ff	\\x0adc04063420e0c131cec3b8fbfbd4916f3e6f67d0f3891ad1c023ace292d153	tables.Draw	01a2b7cb-2a1b-7dbc-af90-d51ef443f141	9
5576549d629d4b4b8e0f00978c446323	\\x2bd9d4240f6bc4618392bbb1ad0196f7de4e82cd5c67c2d3415ecb3a98fbb855	tables.Round	01a2b7cb-2a31-7b3e-8de1-d9507e763754	3
cc8b37220e3f4b2eaf2c73475561cafd	\\xcaef00bd7bcbd46365aada01954e7561446a81a9d9fc4b1f03edda46a7dd4f9c	tables.Slip	01a2b7cb-2a3f-7554-86aa-2980747359ce	3
c9bc0404a44f4dbba2bf257e0d6c9aad	\\xb5f8f232776bc6506e43fa88d35388869281ee150923c9fc799b5ce08ef57c4b	tables.Round	01a2b7cb-2a4a-718f-89d5-dbb01548d3c3	3
ab44cf35c17b4f8fafd2339550e2e013	\\xbd35db081f735d20d34346fadce0ba9faaf504bb24af994d012b5bbde88c7b7c	tables.Draw	01a2b7cb-2a14-7295-a021-b6960c3eb295	9
e99655a1120a496f9cfc6f87e4430d78	\\x280912e6dcecc4efc5b2d82b8140fc9a7d1afd1fc49fbd2ba77da0051ef0f3a9	tables.Round	01a2b7cb-2a27-764d-9611-677eca6ca7f0	3
feed-afa4109804ba44d68879c9e731c2decf	\\x8bf8ebc145b615e4a043932cff2edb751b0419cd88ff2fe381650bab5ee92701	tables.Round	01a2b7cc-166e-7ec7-a4c9-d223733c1726	9
4c0b56711ad449bcabed85af5c18e763	\\x8e06d80a3c4a030dd429e0e2e3c5f32b8efb4d798d81bfe703f166eabc135bec	audit.Report	01a2b7cd-0533-7382-9547-38e592987b12	2
9c46c4ee3bb9455686c3f4748977e0ba	\\x1c3ec09b11df0084e3a8668826a532f72e42431c5770a50e08551f0b5646c6f6	audit.Report	01a2b7cd-05a2-7806-be97-372b3d01ddaf	2
d7cd4a6e64964555a09554bf65240853	\\xe644ba9e872693245dea1c5f1c48de573aeb6350f5440d0b425d8087d2aad50b	audit.Report	01a2b7cd-05b9-718f-aa37-987031b6b952	2
a681b423d05f4a258e287f95e878306a	\\xed2160cb53f7f208efaae4575c94f8aaa1f6cf421e94f3a25fa4967b1589c811	audit.Report	01a2b7cd-05c9-78cd-ab4e-c961b107be8c	2
990016cae5a54c7796975b467672b897	\\xd977bebc9437715ea6738e712fa25449fdac79cdde24387d8e2b02829550372d	audit.Report	01a2b7cd-05d6-71bd-886c-b72d2dd06aa2	2
c0981433647c4767a4ab6f767fd78c4c	\\x85441a484ba91f965cc9842b3d668030643d2e693b63fb08bc1441b2da72194d	audit.Report	01a2b7cd-05de-7525-b536-b38824cde84e	2
2eaa71a1feb1441499e360631d0e8bc6	\\x1087128bb8f316e1b010e1ee23485993587a885c6b01727fed44c9d3278b827b	audit.Report	01a2b7cd-05fa-7340-bf11-d618bd154cad	2
2a8a6729ec6b4862854c05f2bf7249b2	\\x950ac78cc5a872e45f65cf898c5e79aab9abe8071e92996773d4e652e4f7f159	audit.Report	01a2b7cd-061c-74ad-9784-1a9981bb1cca	2
\.

COPY public.audit_keptlead (finding_id, lead) FROM stdin;
01a2b7cb-d6e3-780f-ad5b-87509abc1f38	{"code":"factory_order","detail":"8 cards in a row came in the order of a new pack.","sample":8,"chance":1.2995751911478745e-10,"player":null,"dealer":null,"points":[{"round":"01a2b7cb-2998-73f2-bbea-3bd30b783ec5","text":"The run begins in this round."}],"cards":["2S","3S","4S","5S","6S","7S","8S","9S"]}
\.

COPY public.audit_keptodds (ruleset_id, asked_at, result) FROM stdin;
7	2026-12-27 13:58:17.132172+00	{"house_edge_percent":0.4025,"side_bets":{"perfect_pairs":{"house_edge_percent":6.1093,"variance":15.1377},"21+3":{"house_edge_percent":-18.7485,"variance":18.6228},"lucky_ladies":{"house_edge_percent":24.7089,"variance":24.6389},"match_the_dealer":{"house_edge_percent":4.0618,"variance":6.9145},"royal_match":{"house_edge_percent":6.6658,"variance":4.1319}},"strategy":{"hard 5":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 6":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 7":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 8":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 9":{"2":"hit","3":"double","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 10":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"hard 11":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"double","A":"hit"},"hard 12":{"2":"hit","3":"hit","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 13":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 14":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 15":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 16":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 17":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 13":{"2":"hit","3":"hit","4":"hit","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 14":{"2":"hit","3":"hit","4":"hit","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 15":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 16":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 17":{"2":"hit","3":"double","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 18":{"2":"stand","3":"double","4":"double","5":"double","6":"double","7":"stand","8":"stand","9":"hit","10":"hit","A":"hit"},"soft 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 20":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair 2":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 3":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 4":{"2":"hit","3":"hit","4":"hit","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 5":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"pair 6":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 7":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 8":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"},"pair 9":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"stand","8":"split","9":"split","10":"stand","A":"stand"},"pair 10":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair A":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"}},"warnings":["The side bet 21+3 favours the player, by 18.75%."]}
2	2026-12-27 13:58:22.539245+00	{"house_edge_percent":-0.0312,"side_bets":{},"strategy":{"hard 5":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 6":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 7":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 8":{"2":"hit","3":"hit","4":"hit","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 9":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 10":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"hard 11":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"double","A":"double"},"hard 12":{"2":"hit","3":"hit","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 13":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 14":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 15":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"surrender"},"hard 16":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"surrender","A":"surrender"},"hard 17":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"surrender"},"hard 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 13":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 14":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 15":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 16":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 17":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 18":{"2":"stand","3":"double","4":"double","5":"double","6":"double","7":"stand","8":"stand","9":"hit","10":"hit","A":"hit"},"soft 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"double","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 20":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair 2":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 3":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"hit","10":"hit","A":"hit"},"pair 4":{"2":"hit","3":"hit","4":"split","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 5":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"pair 6":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 7":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"hit","10":"surrender","A":"surrender"},"pair 8":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"},"pair 9":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"stand","8":"split","9":"split","10":"stand","A":"split"},"pair 10":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair A":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"}},"warnings":["The game favours the player, by 0.03%."]}
3	2026-12-27 13:58:25.33996+00	{"house_edge_percent":0.6612,"side_bets":{},"strategy":{"hard 5":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 6":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 7":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 8":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 9":{"2":"hit","3":"double","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 10":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"hard 11":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"hard 12":{"2":"hit","3":"hit","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 13":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 14":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 15":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 16":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 17":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 13":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 14":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 15":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 16":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 17":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"hit","10":"hit","A":"hit"},"soft 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 20":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair 2":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 3":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 4":{"2":"hit","3":"hit","4":"hit","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 5":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"pair 6":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 7":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 8":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"hit","A":"hit"},"pair 9":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"stand","8":"split","9":"split","10":"stand","A":"stand"},"pair 10":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair A":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"hit"}},"warnings":[]}
4	2026-12-27 13:58:30.177379+00	{"house_edge_percent":0.7593,"side_bets":{},"strategy":{"hard 5":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 6":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 7":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 8":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 9":{"hard 4":"hit","hard 5":"double","hard 6":"double","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"double","hard 13":"double","hard 14":"double","hard 15":"double","hard 16":"double","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 10":{"hard 4":"double","hard 5":"double","hard 6":"double","hard 7":"double","hard 8":"double","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"double","hard 13":"double","hard 14":"double","hard 15":"double","hard 16":"double","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"double","soft 15":"double","soft 16":"double","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 11":{"hard 4":"double","hard 5":"double","hard 6":"double","hard 7":"double","hard 8":"double","hard 9":"double","hard 10":"hit","hard 11":"hit","hard 12":"double","hard 13":"double","hard 14":"double","hard 15":"double","hard 16":"double","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"double","soft 14":"double","soft 15":"double","soft 16":"double","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 12":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"stand","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 13":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 14":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"stand","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 15":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"stand","hard 11":"stand","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 16":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"hit","hard 8":"stand","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 17":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"stand","hard 8":"stand","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 18":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"stand","hard 8":"stand","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"stand","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"stand","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 19":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"stand","hard 8":"stand","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"stand","hard 18":"stand","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"stand","soft 18":"stand","soft 19":"hit","soft 20":"hit"},"soft 13":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"soft 14":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"soft 15":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"soft 16":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"soft 17":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"soft 18":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"stand","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"hit","hard 16":"hit","hard 17":"stand","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"stand","soft 16":"hit","soft 17":"stand","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"soft 19":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"stand","hard 8":"stand","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"stand","hard 18":"stand","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"stand","soft 18":"stand","soft 19":"hit","soft 20":"hit"},"soft 20":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"stand","hard 8":"stand","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"stand","hard 18":"stand","hard 19":"stand","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"stand","soft 18":"stand","soft 19":"stand","soft 20":"hit"},"pair 2":{"hard 4":"split","hard 5":"split","hard 6":"split","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"split","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"split","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"split","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"pair 3":{"hard 4":"split","hard 5":"split","hard 6":"split","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"split","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"split","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"split","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"pair 4":{"hard 4":"hit","hard 5":"hit","hard 6":"split","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"split","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"pair 5":{"hard 4":"double","hard 5":"double","hard 6":"double","hard 7":"double","hard 8":"double","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"double","hard 13":"double","hard 14":"double","hard 15":"double","hard 16":"double","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"double","soft 15":"double","soft 16":"double","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"pair 6":{"hard 4":"split","hard 5":"split","hard 6":"split","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"split","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"split","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"stand","soft 17":"split","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"pair 7":{"hard 4":"split","hard 5":"split","hard 6":"split","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"stand","hard 11":"stand","hard 12":"split","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"split","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"split","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"pair 8":{"hard 4":"split","hard 5":"split","hard 6":"split","hard 7":"split","hard 8":"split","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"split","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"split","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"split","soft 15":"split","soft 16":"split","soft 17":"split","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"pair 9":{"hard 4":"split","hard 5":"split","hard 6":"split","hard 7":"stand","hard 8":"split","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"split","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"stand","hard 18":"split","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"split","soft 17":"stand","soft 18":"split","soft 19":"hit","soft 20":"hit"},"pair 10":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"stand","hard 8":"stand","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"stand","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"stand","hard 18":"stand","hard 19":"stand","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"stand","soft 18":"stand","soft 19":"stand","soft 20":"hit"},"pair A":{"hard 4":"split","hard 5":"split","hard 6":"split","hard 7":"split","hard 8":"split","hard 9":"split","hard 10":"split","hard 11":"hit","hard 12":"split","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"split","soft 13":"split","soft 14":"split","soft 15":"split","soft 16":"split","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"}},"warnings":[]}
5	2026-12-27 13:58:36.149299+00	{"house_edge_percent":0.344,"side_bets":{},"strategy":{"hard 5":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 6":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 7":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 8":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 9":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 10":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"hit","10":"hit","A":"hit"},"hard 11":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"double","A":"double"},"hard 12":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 13":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 14":{"2":"hit","3":"hit","4":"hit","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 15":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 16":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 17":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"surrender"},"hard 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 13":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 14":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 15":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 16":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 17":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 18":{"2":"stand","3":"stand","4":"double","5":"double","6":"double","7":"stand","8":"stand","9":"hit","10":"hit","A":"hit"},"soft 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 20":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair 2":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"hit","10":"hit","A":"hit"},"pair 3":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"hit","10":"hit","A":"hit"},"pair 4":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 5":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"hit","10":"hit","A":"hit"},"pair 6":{"2":"hit","3":"hit","4":"split","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 7":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 8":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"},"pair 9":{"2":"stand","3":"split","4":"split","5":"split","6":"split","7":"stand","8":"split","9":"split","10":"stand","A":"stand"},"pair 10":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair A":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"}},"warnings":[]}
6	2026-12-27 13:58:38.956047+00	{"house_edge_percent":-0.1843,"side_bets":{},"strategy":{"hard 5":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 6":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 7":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 8":{"2":"hit","3":"hit","4":"hit","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 9":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 10":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"hard 11":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"double","A":"double"},"hard 12":{"2":"hit","3":"hit","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 13":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 14":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 15":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 16":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 17":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 13":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 14":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 15":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 16":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 17":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 18":{"2":"stand","3":"double","4":"double","5":"double","6":"double","7":"stand","8":"stand","9":"hit","10":"hit","A":"stand"},"soft 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"double","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 20":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair 2":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 3":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"hit","10":"hit","A":"hit"},"pair 4":{"2":"hit","3":"hit","4":"split","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 5":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"pair 6":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 7":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"hit","10":"stand","A":"hit"},"pair 8":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"},"pair 9":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"stand","8":"split","9":"split","10":"stand","A":"stand"},"pair 10":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair A":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"}},"warnings":["The game favours the player, by 0.18%."]}
\.

COPY public.audit_keptwatch (subject, state) FROM stdin;
["short_shoe","BJ01"]	{"strength":0.19995880570929553,"looks":1,"sample":1,"points":[{"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","text":"31 tens and aces in 72 cards, where 28 are to be expected."}]}
["short_shoe","BJ02"]	{"strength":0.44936552192891854,"looks":1,"sample":1,"points":[{"shoe":"01a2b7cb-2724-75ef-82a1-1b2905a1b8a7","text":"2 tens and aces in 4 cards, where 2 are to be expected."}]}
["short_shoe","BJ03"]	{"strength":0.4801478980174857,"looks":1,"sample":1,"points":[{"shoe":"01a2b7cb-277e-76e8-b058-0a8249ecc90d","text":"2 tens and aces in 5 cards, where 2 are to be expected."}]}
["short_shoe","BJ04"]	{"strength":0.45044115785835037,"looks":1,"sample":1,"points":[{"shoe":"01a2b7cb-27df-7617-a337-c8818b4316ba","text":"2 tens and aces in 4 cards, where 2 are to be expected."}]}
["short_shoe","BJ06"]	{"strength":0.3969659426760114,"looks":1,"sample":1,"points":[{"shoe":"01a2b7cb-28d2-7ec6-9a5e-c0f3a0bee44b","text":"4 tens and aces in 8 cards, where 3 are to be expected."}]}
["short_shoe","BJ05"]	{"strength":1.2893797176232773,"looks":2,"sample":2,"points":[{"shoe":"01a2b7cb-2859-7013-87bd-6bd098ae8472","text":"2 tens and aces in 10 cards, where 3 are to be expected."},{"shoe":"01a2b7cb-2990-7f1f-889d-333e988fae68","text":"0 tens and aces in 8 cards, where 3 are to be expected."}]}
\.

COPY public.audit_rating (id, gaming_day, player, rounds, seconds, bets, result, theoretical, departures, departures_cost, shoe_id) FROM stdin;
1	2026-12-23	P-1	1	0	2500	97750	124	0	0	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6
2	2026-12-27	P-3	1	60	1000	1000	3	0	0	01a2b7cb-2990-7f1f-889d-333e988fae68
\.

COPY public.audit_refusal (id, at, account, badge, role, request, "table", code, detail, pointer, body) FROM stdin;
01a2b7cb-2a50-71bb-b4ae-9f63e27a4065	2026-12-27 13:57:54.895891+00	cage	B-cage	cage	POST /api/v1/tables/BJ01/buy-ins	BJ01	forbidden	The role cage may not run shifts: openers, closers, dealers, buy-ins, fills, credits and imports. That takes: pit.	\N	{"amount": "10"}
\.

COPY public.audit_report (id, kind, from_day, to_day, "table", account, scheduled, requested_by, requested_at, status, stirred_at, parts_total, parts_done, finished_at, result, error) FROM stdin;
01a2b7cd-043b-7ea4-b8e1-936659a07233	reconciliation	2026-12-25	2026-12-25	\N	\N	t	(system)	2026-12-27 13:59:56.126017+00	done	2026-12-27 13:59:56.998236+00	6	6	2026-12-27 13:59:57.002129+00	{"kind":"reconciliation","status":"closed","rounds":7,"payouts":{"total":7,"observed":0},"opener":"50000.00","fills":"0.00","credits":"0.00","closer":"50000.00","buy_ins":"0.00","drop":null,"coverage":"full","win":{"due":"3.00","rulings":"0.00","paid":"3.00","unrecorded":"0.00","counted":null},"variance":{"payouts":"0.00","tray":"-3.00","drop":null},"gaming_day":"2026-12-25","from_day":"2026-12-25","to_day":"2026-12-25","standing":"preliminary","signed_off":[],"replayed":7,"shifts":[{"status":"counted","rounds":1,"payouts":{"total":1,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"-10.00","rulings":"0.00","paid":"-10.00","unrecorded":"0.00","counted":"0.00"},"variance":{"payouts":"0.00","tray":"10.00","drop":"0.00"},"id":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","table":"BJ02","gaming_day":"2026-12-25","opened_at":"2026-12-25T15:00:00Z","closed_at":"2026-12-25T17:00:00Z","standing":"counted","replayed":1,"discrepancies":[]},{"status":"counted","rounds":1,"payouts":{"total":1,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"20.00","rulings":"0.00","paid":"20.00","unrecorded":"0.00","counted":"0.00"},"variance":{"payouts":"0.00","tray":"-20.00","drop":"0.00"},"id":"01a2b7cb-276d-75fe-97b3-2c494c25084c","table":"BJ03","gaming_day":"2026-12-25","opened_at":"2026-12-25T15:00:00Z","closed_at":"2026-12-25T17:00:00Z","standing":"counted","replayed":1,"discrepancies":[]},{"status":"counted","rounds":1,"payouts":{"total":1,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"10.00","rulings":"0.00","paid":"10.00","unrecorded":"0.00","counted":"0.00"},"variance":{"payouts":"0.00","tray":"-10.00","drop":"0.00"},"id":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","table":"BJ04","gaming_day":"2026-12-25","opened_at":"2026-12-25T15:00:00Z","closed_at":"2026-12-25T17:00:00Z","standing":"counted","replayed":1,"discrepancies":[]},{"status":"counted","rounds":2,"payouts":{"total":2,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"-20.00","rulings":"0.00","paid":"-20.00","unrecorded":"0.00","counted":"0.00"},"variance":{"payouts":"0.00","tray":"20.00","drop":"0.00"},"id":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","table":"BJ05","gaming_day":"2026-12-25","opened_at":"2026-12-25T15:00:00Z","closed_at":"2026-12-25T17:00:00Z","standing":"counted","replayed":2,"discrepancies":[]},{"status":"closed","rounds":2,"payouts":{"total":2,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":null,"coverage":"full","win":{"due":"3.00","rulings":"0.00","paid":"3.00","unrecorded":"0.00","counted":null},"variance":{"payouts":"0.00","tray":"-3.00","drop":null},"id":"01a2b7cb-28c4-7401-ac22-0969de579867","table":"BJ06","gaming_day":"2026-12-25","opened_at":"2026-12-25T15:00:00Z","closed_at":"2026-12-25T17:00:00Z","standing":"preliminary","replayed":2,"discrepancies":[]}],"corrections":[],"findings":[{"id":"01a2b7cb-272b-7019-867e-8ca443560be7","table":"BJ02","shift":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","gaming_day":"2026-12-25","round":"01a2b7cb-272a-7b13-ae6b-5ecaa190703c","number":1,"seat":null,"code":"impossible_card","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"The TS dealt at event 2 is one more than the shoe holds."},{"id":"01a2b7cb-273d-78ae-b40a-8cb86b11517f","table":"BJ02","shift":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","gaming_day":"2026-12-25","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"10.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 10.00 over."},{"id":"01a2b7cb-2795-79c4-87ad-88fa7fcc7e09","table":"BJ03","shift":"01a2b7cb-276d-75fe-97b3-2c494c25084c","gaming_day":"2026-12-25","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"20.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 20.00 short."},{"id":"01a2b7cb-2800-7b09-adc4-42fe28ef0249","table":"BJ04","shift":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","gaming_day":"2026-12-25","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"10.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 10.00 short."},{"id":"01a2b7cb-2882-79b8-b83a-9931412b6302","table":"BJ05","shift":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","gaming_day":"2026-12-25","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"20.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 20.00 over."},{"id":"01a2b7cb-28df-7e04-82bb-daf1b323054e","table":"BJ06","shift":"01a2b7cb-28c4-7401-ac22-0969de579867","gaming_day":"2026-12-25","round":"01a2b7cb-28df-7a1a-aa21-5e05e22b31f4","number":2,"seat":null,"code":"bank_not_rotated","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"P-9 banked 2 rounds in a row, and the rules allow 1."}],"discrepancies":[]}	\N
01a2b7cd-03f9-7ea6-98b0-6e5e8b1e1555	reconciliation	2026-12-23	2026-12-23	\N	\N	t	(system)	2026-12-27 13:59:56.126017+00	done	2026-12-27 13:59:57.100987+00	3	3	2026-12-27 13:59:57.107441+00	{"kind":"reconciliation","status":"counted","rounds":17,"payouts":{"total":19,"observed":6},"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","buy_ins":"11400.00","drop":"11300.00","coverage":"partial","win":{"due":"-7112.50","rulings":"-20.00","paid":"-8862.50","unrecorded":"7512.50","counted":"-1450.00"},"variance":{"payouts":"-1750.00","tray":null,"drop":"-100.00"},"gaming_day":"2026-12-23","from_day":"2026-12-23","to_day":"2026-12-23","standing":"signed_off","signed_off":[{"gaming_day":"2026-12-23","by":"auditor","at":"2026-12-27T13:57:54.016297Z"}],"replayed":20,"shifts":[{"status":"counted","rounds":16,"payouts":{"total":17,"observed":4},"opener":"10050.00","fills":"12500.00","credits":"0.00","closer":"11100.00","buy_ins":"11400.00","drop":"11300.00","coverage":"partial","win":{"due":"-7087.50","rulings":"-20.00","paid":"-7587.50","unrecorded":"7537.50","counted":"-150.00"},"variance":{"payouts":"-500.00","tray":null,"drop":"-100.00"},"id":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","table":"BJ01","gaming_day":"2026-12-23","opened_at":"2026-12-23T15:00:00Z","closed_at":"2026-12-23T23:00:00Z","standing":"signed_off","replayed":19,"discrepancies":[]},{"status":"counted","rounds":1,"payouts":{"total":2,"observed":2},"opener":"11100.00","fills":"0.00","credits":"0.00","closer":"9800.00","buy_ins":"0.00","drop":"0.00","coverage":"partial","win":{"due":"-25.00","rulings":"0.00","paid":"-1275.00","unrecorded":"-25.00","counted":"-1300.00"},"variance":{"payouts":"-1250.00","tray":null,"drop":"0.00"},"id":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","table":"BJ01","gaming_day":"2026-12-23","opened_at":"2026-12-23T23:00:00Z","closed_at":"2026-12-24T04:00:00Z","standing":"signed_off","replayed":1,"discrepancies":[]}],"corrections":[],"findings":[{"id":"01a2b7cb-232b-75be-8029-e611cc8019df","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":null,"number":null,"seat":null,"code":"tray_below_zero","amount":"950.00","status":"open","dealer":"D-114","player":null,"detail":"The books put the tray at -950.00. Is a fill missing?"},{"id":"01a2b7cb-2420-76c8-8ba6-2f041955a62c","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2420-745d-8234-38c1d59b23be","number":4,"seat":1,"code":"bet_out_of_limits","amount":"6000.00","status":"open","dealer":"D-114","player":null,"detail":"Seat 1 bet 6000.00, above the table's maximum of 5000.00."},{"id":"01a2b7cb-2420-7867-99d7-d97da6cc6f11","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2420-745d-8234-38c1d59b23be","number":4,"seat":1,"code":"overpaid","amount":"500.00","status":"open","dealer":"D-114","player":null,"detail":"Seat 1 was settled as a win of 6500.00, but it was due a win of 6000.00."},{"id":"01a2b7cb-2420-7c34-9a8c-a18b1ca5d595","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2420-7a20-9758-d605ce63c10b","number":5,"seat":1,"code":"rule_breach","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"Seat 1 surrendered, which is not on offer (event 4)."},{"id":"01a2b7cb-2421-7059-ac62-b9c904947fb4","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2420-7e22-9e33-2d1650364e1d","number":6,"seat":null,"code":"dealer_stood_early","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The dealer stood on 16 and had to draw. The round is settled as the cards lie."},{"id":"01a2b7cb-2421-7399-9ca8-6044dabe1d61","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2421-7203-9d25-5597c67ecd14","number":7,"seat":null,"code":"dealer_overdrew","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The dealer had to stand, so the card of event 5 is not counted."},{"id":"01a2b7cb-2421-7736-974e-90f68c5934e1","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2421-756a-9dd6-32dcce3a4a12","number":8,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The round was voided: misdeal"},{"id":"01a2b7cb-2421-7ec2-8331-c470ec7431af","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2421-7b9d-ab9f-45596d12e278","number":9,"seat":null,"code":"missed_natural","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"A player drew although the dealer's first two cards made a natural."},{"id":"01a2b7cb-2422-7351-adba-22df2eeed36b","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2422-70c6-83a2-e75f08a9558e","number":10,"seat":null,"code":"hole_card_not_shown","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The round was settled without the hole card being shown."},{"id":"01a2b7cb-2422-76b3-8009-4a062907fed2","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2422-7526-866c-cb736a0462e5","number":11,"seat":null,"code":"dealt_out_of_order","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The card of event 0 went to the dealer out of the order of the deal."},{"id":"01a2b7cb-2438-7a89-a36c-ad9b88637939","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2438-76dc-91a1-200cc8cdd905","number":12,"seat":1,"code":"underpaid","amount":"5.00","status":"open","dealer":"D-200","player":null,"detail":"Seat 1 was settled as a win of 15.00, but it was due a win of 20.00."},{"id":"01a2b7cb-2487-7147-93de-0bbdb6c3de02","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-247a-72a2-bf64-eaea3c49cdd4","number":13,"seat":1,"code":"ruling","amount":"10.00","status":"open","dealer":"D-200","player":null,"detail":"Seat 1 was ruled due 10.00 (event 6): card exposed"},{"id":"01a2b7cb-2499-76da-b8b1-3ba5c86934ea","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2491-7109-80b6-2a1b5072e0b5","number":14,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The round was voided: misdeal"},{"id":"01a2b7cb-24aa-7429-b4f8-846da080e6fa","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-24a1-7f13-83fd-bb9cfdf43586","number":15,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The round was voided: a card was misread"},{"id":"01a2b7cb-24cc-7bd5-b41a-1cd20629869e","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-24bc-7daf-9978-22cfe0c93dac","number":17,"seat":1,"code":"bet_changed","amount":"5.00","status":"open","dealer":"D-200","player":null,"detail":"Seat 1 changed its bet from 10.00 to 15.00 after the first card (event 7). It is settled on what it had bet at the first card."},{"id":"01a2b7cb-24d3-78dd-a9c4-649be436d978","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-24d3-7300-ba7f-56c3fa37ec67","number":18,"seat":null,"code":"hole_card_exposed","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The undo of event 7 went back to before the hole card was shown."},{"id":"01a2b7cb-25a4-7f95-865b-d9d8a5987f12","table":"BJ01","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","gaming_day":"2026-12-23","round":"01a2b7cb-25a4-7a8d-ac02-489f349246c4","number":20,"seat":4,"code":"overpaid","amount":"1250.00","status":"open","dealer":"D-114","player":"P-2","detail":"Seat 4 was settled as a win of 1250.00, but it was due a push."},{"id":"01a2b7cb-266e-7689-8bf5-5bb552d167ed","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":null,"number":null,"seat":null,"code":"drop_variance","amount":"100.00","status":"resolved","dealer":"D-200","player":null,"detail":"The drop is 100.00 short against the buy-ins."}],"discrepancies":[]}	\N
01a2b7cd-05a2-7806-be97-372b3d01ddaf	master_game	2026-12-23	2026-12-27	\N	\N	f	auditor	2026-12-27 13:59:56.578454+00	done	2026-12-27 13:59:57.590464+00	1	1	2026-12-27 13:59:57.592449+00	{"kind":"master_game","standing":"preliminary","signed_off":[{"gaming_day":"2026-12-23","by":"auditor","at":"2026-12-27T13:57:54.016297Z"}],"shifts":[],"days":[{"table":null,"game":null,"gaming_day":"2026-12-23","shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null},{"table":null,"game":null,"gaming_day":"2026-12-25","shift":null,"opened_at":null,"standing":"preliminary","shifts":5,"opener":"50000.00","fills":"0.00","credits":"0.00","closer":"50000.00","drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"3.00","hold":null}},{"table":null,"game":null,"gaming_day":"2026-12-27","shift":null,"opened_at":null,"standing":"preliminary","shifts":4,"opener":"40000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"0.00","hold":null}}],"period":{"from_day":"2026-12-23","to_day":"2026-12-27","tables":[{"table":"BJ01","game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":3,"opener":"31150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"11300.00","win":"-1440.00","hold":-12.7}},{"table":"BJ02","game":"single_deck","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null},{"table":"BJ03","game":"european","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"10.00","hold":null}},{"table":"BJ04","game":"double_exposure","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"0.00","hold":null}},{"table":"BJ05","game":"spanish_21","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"-20.00","hold":null}},{"table":"BJ06","game":"player_banker","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"3.00","hold":null}}],"games":[{"table":null,"game":"double_exposure","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"0.00","hold":null}},{"table":null,"game":"european","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"10.00","hold":null}},{"table":null,"game":"player_banker","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"3.00","hold":null}},{"table":null,"game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":3,"opener":"31150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"11300.00","win":"-1440.00","hold":-12.7}},{"table":null,"game":"single_deck","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null},{"table":null,"game":"spanish_21","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"-20.00","hold":null}}],"total":{"table":null,"game":null,"gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":11,"opener":"111150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"11300.00","win":"-1447.00","hold":-12.8}}},"corrections":[{"entry":"01a2b7cb-26fb-7af5-8234-5576a579bfd7","kind":"closer_corrected","gaming_day":"2026-12-27","signed_off":false,"at":"2026-12-27T13:57:54.040842Z","table":"BJ01","game":"shoe","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","corrects_day":"2026-12-23","reason":"found on the recount","due":"0.00","mispays":"0.00","opener":"0.00","fills":"0.00","credits":"0.00","closer":"100.00","buy_ins":"0.00","drop":"0.00","win":"100.00"}],"with_corrections":{"table":null,"game":null,"gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":11,"opener":"111150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"100.00","estimate":{"drop":"11300.00","win":"-1347.00","hold":-11.9}},"month_to_date":{"from_day":"2026-12-01","to_day":"2026-12-27","tables":[{"table":"BJ01","game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":3,"opener":"31150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"100.00","estimate":{"drop":"11300.00","win":"-1340.00","hold":-11.9}},{"table":"BJ02","game":"single_deck","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null},{"table":"BJ03","game":"european","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"10.00","hold":null}},{"table":"BJ04","game":"double_exposure","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"0.00","hold":null}},{"table":"BJ05","game":"spanish_21","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"-20.00","hold":null}},{"table":"BJ06","game":"player_banker","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"3.00","hold":null}}],"games":[{"table":null,"game":"double_exposure","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"0.00","hold":null}},{"table":null,"game":"european","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"10.00","hold":null}},{"table":null,"game":"player_banker","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"3.00","hold":null}},{"table":null,"game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":3,"opener":"31150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"100.00","estimate":{"drop":"11300.00","win":"-1340.00","hold":-11.9}},{"table":null,"game":"single_deck","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null},{"table":null,"game":"spanish_21","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"-20.00","hold":null}}],"total":{"table":null,"game":null,"gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":11,"opener":"111150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"100.00","estimate":{"drop":"11300.00","win":"-1347.00","hold":-11.9}}},"year_to_date":{"from_day":"2026-01-01","to_day":"2026-12-27","tables":[{"table":"BJ01","game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":3,"opener":"31150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"100.00","estimate":{"drop":"11300.00","win":"-1340.00","hold":-11.9}},{"table":"BJ02","game":"single_deck","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null},{"table":"BJ03","game":"european","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"10.00","hold":null}},{"table":"BJ04","game":"double_exposure","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"0.00","hold":null}},{"table":"BJ05","game":"spanish_21","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"-20.00","hold":null}},{"table":"BJ06","game":"player_banker","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"3.00","hold":null}}],"games":[{"table":null,"game":"double_exposure","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"0.00","hold":null}},{"table":null,"game":"european","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"10.00","hold":null}},{"table":null,"game":"player_banker","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"3.00","hold":null}},{"table":null,"game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":3,"opener":"31150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"100.00","estimate":{"drop":"11300.00","win":"-1340.00","hold":-11.9}},{"table":null,"game":"single_deck","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null},{"table":null,"game":"spanish_21","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"-20.00","hold":null}}],"total":{"table":null,"game":null,"gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":11,"opener":"111150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"100.00","estimate":{"drop":"11300.00","win":"-1347.00","hold":-11.9}}},"theoretical":[{"table":"BJ02","rounds":1,"theoretical":"0.00","low":"-22.35","high":"22.35","due":"-10.00"},{"table":"BJ03","rounds":1,"theoretical":"0.07","low":"-22.28","high":"22.42","due":"20.00"},{"table":"BJ04","rounds":1,"theoretical":"0.08","low":"-22.27","high":"22.43","due":"10.00"},{"table":"BJ05","rounds":3,"theoretical":"0.10","low":"-38.61","high":"38.81","due":"-30.00"},{"table":"BJ06","rounds":2,"theoretical":"3.00","low":"3.00","high":"3.00","due":"3.00"},{"table":null,"rounds":8,"theoretical":"3.25","low":"-51.49","high":"57.99","due":"-7.00"}]}	\N
01a2b7cd-05b9-718f-aa37-987031b6b952	master_game	2026-12-23	2026-12-23	BJ01	\N	f	auditor	2026-12-27 13:59:56.601038+00	done	2026-12-27 13:59:57.945224+00	1	1	2026-12-27 13:59:57.949297+00	{"kind":"master_game","standing":"signed_off","signed_off":[{"gaming_day":"2026-12-23","by":"auditor","at":"2026-12-27T13:57:54.016297Z"}],"shifts":[{"table":"BJ01","game":"shoe","gaming_day":"2026-12-23","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","opened_at":"2026-12-23T15:00:00Z","standing":"signed_off","shifts":1,"opener":"10050.00","fills":"12500.00","credits":"0.00","closer":"11100.00","drop":"11300.00","win":"-150.00","hold":-1.3,"corrected":"0.00","estimate":null},{"table":"BJ01","game":"shoe","gaming_day":"2026-12-23","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","opened_at":"2026-12-23T23:00:00Z","standing":"signed_off","shifts":1,"opener":"11100.00","fills":"0.00","credits":"0.00","closer":"9800.00","drop":"0.00","win":"-1300.00","hold":null,"corrected":"0.00","estimate":null}],"days":[],"period":{"from_day":"2026-12-23","to_day":"2026-12-23","tables":[{"table":"BJ01","game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null}],"games":[{"table":null,"game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null}],"total":{"table":null,"game":null,"gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null}},"corrections":[],"with_corrections":{"table":null,"game":null,"gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null},"month_to_date":{"from_day":"2026-12-01","to_day":"2026-12-23","tables":[{"table":"BJ01","game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null}],"games":[{"table":null,"game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null}],"total":{"table":null,"game":null,"gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null}},"year_to_date":{"from_day":"2026-01-01","to_day":"2026-12-23","tables":[{"table":"BJ01","game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null}],"games":[{"table":null,"game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null}],"total":{"table":null,"game":null,"gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null}},"theoretical":[]}	\N
01a2b7cd-0533-7382-9547-38e592987b12	reconciliation	2026-12-23	2026-12-27	\N	\N	f	auditor	2026-12-27 13:59:56.467075+00	done	2026-12-27 13:59:58.0045+00	12	12	2026-12-27 13:59:58.015893+00	{"kind":"reconciliation","status":"open","rounds":28,"payouts":{"total":30,"observed":6},"opener":"111150.00","fills":"12500.00","credits":"0.00","closer":null,"buy_ins":"11400.00","drop":null,"coverage":"partial","win":{"due":"-7109.50","rulings":"-20.00","paid":"-8859.50","unrecorded":"7512.50","counted":null},"variance":{"payouts":"-1750.00","tray":null,"drop":null},"gaming_day":null,"from_day":"2026-12-23","to_day":"2026-12-27","standing":"preliminary","signed_off":[{"gaming_day":"2026-12-23","by":"auditor","at":"2026-12-27T13:57:54.016297Z"}],"replayed":33,"shifts":[{"status":"counted","rounds":16,"payouts":{"total":17,"observed":4},"opener":"10050.00","fills":"12500.00","credits":"0.00","closer":"11100.00","buy_ins":"11400.00","drop":"11300.00","coverage":"partial","win":{"due":"-7087.50","rulings":"-20.00","paid":"-7587.50","unrecorded":"7537.50","counted":"-150.00"},"variance":{"payouts":"-500.00","tray":null,"drop":"-100.00"},"id":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","table":"BJ01","gaming_day":"2026-12-23","opened_at":"2026-12-23T15:00:00Z","closed_at":"2026-12-23T23:00:00Z","standing":"signed_off","replayed":19,"discrepancies":[]},{"status":"counted","rounds":1,"payouts":{"total":2,"observed":2},"opener":"11100.00","fills":"0.00","credits":"0.00","closer":"9800.00","buy_ins":"0.00","drop":"0.00","coverage":"partial","win":{"due":"-25.00","rulings":"0.00","paid":"-1275.00","unrecorded":"-25.00","counted":"-1300.00"},"variance":{"payouts":"-1250.00","tray":null,"drop":"0.00"},"id":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","table":"BJ01","gaming_day":"2026-12-23","opened_at":"2026-12-23T23:00:00Z","closed_at":"2026-12-24T04:00:00Z","standing":"signed_off","replayed":1,"discrepancies":[]},{"status":"open","rounds":1,"payouts":{"total":1,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":null,"buy_ins":"0.00","drop":null,"coverage":"full","win":{"due":"10.00","rulings":"0.00","paid":"10.00","unrecorded":"0.00","counted":null},"variance":{"payouts":"0.00","tray":null,"drop":null},"id":"01a2b7cb-2928-7aca-83c7-2bede9d2f5c9","table":"BJ01","gaming_day":"2026-12-27","opened_at":"2026-12-27T13:57:54.595156Z","closed_at":null,"standing":"preliminary","replayed":2,"discrepancies":[]},{"status":"counted","rounds":1,"payouts":{"total":1,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"-10.00","rulings":"0.00","paid":"-10.00","unrecorded":"0.00","counted":"0.00"},"variance":{"payouts":"0.00","tray":"10.00","drop":"0.00"},"id":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","table":"BJ02","gaming_day":"2026-12-25","opened_at":"2026-12-25T15:00:00Z","closed_at":"2026-12-25T17:00:00Z","standing":"counted","replayed":1,"discrepancies":[]},{"status":"counted","rounds":1,"payouts":{"total":1,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"20.00","rulings":"0.00","paid":"20.00","unrecorded":"0.00","counted":"0.00"},"variance":{"payouts":"0.00","tray":"-20.00","drop":"0.00"},"id":"01a2b7cb-276d-75fe-97b3-2c494c25084c","table":"BJ03","gaming_day":"2026-12-25","opened_at":"2026-12-25T15:00:00Z","closed_at":"2026-12-25T17:00:00Z","standing":"counted","replayed":1,"discrepancies":[]},{"status":"open","rounds":1,"payouts":{"total":1,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":null,"buy_ins":"0.00","drop":null,"coverage":"full","win":{"due":"10.00","rulings":"0.00","paid":"10.00","unrecorded":"0.00","counted":null},"variance":{"payouts":"0.00","tray":null,"drop":null},"id":"01a2b7cb-297b-783f-8d98-df845c57fb2a","table":"BJ03","gaming_day":"2026-12-27","opened_at":"2026-12-27T13:57:54.678119Z","closed_at":null,"standing":"preliminary","replayed":1,"discrepancies":[]},{"status":"counted","rounds":1,"payouts":{"total":1,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"10.00","rulings":"0.00","paid":"10.00","unrecorded":"0.00","counted":"0.00"},"variance":{"payouts":"0.00","tray":"-10.00","drop":"0.00"},"id":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","table":"BJ04","gaming_day":"2026-12-25","opened_at":"2026-12-25T15:00:00Z","closed_at":"2026-12-25T17:00:00Z","standing":"counted","replayed":1,"discrepancies":[]},{"status":"open","rounds":0,"payouts":{"total":0,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":null,"buy_ins":"0.00","drop":null,"coverage":"full","win":{"due":"0.00","rulings":"0.00","paid":"0.00","unrecorded":"0.00","counted":null},"variance":{"payouts":"0.00","tray":null,"drop":null},"id":"01a2b7cb-295a-70c6-9bbb-eac7a0d5db65","table":"BJ04","gaming_day":"2026-12-27","opened_at":"2026-12-27T13:57:54.644963Z","closed_at":null,"standing":"preliminary","replayed":1,"discrepancies":[]},{"status":"counted","rounds":2,"payouts":{"total":2,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"-20.00","rulings":"0.00","paid":"-20.00","unrecorded":"0.00","counted":"0.00"},"variance":{"payouts":"0.00","tray":"20.00","drop":"0.00"},"id":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","table":"BJ05","gaming_day":"2026-12-25","opened_at":"2026-12-25T15:00:00Z","closed_at":"2026-12-25T17:00:00Z","standing":"counted","replayed":2,"discrepancies":[]},{"status":"open","rounds":2,"payouts":{"total":2,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":null,"buy_ins":"0.00","drop":null,"coverage":"full","win":{"due":"-20.00","rulings":"0.00","paid":"-20.00","unrecorded":"0.00","counted":null},"variance":{"payouts":"0.00","tray":null,"drop":null},"id":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","table":"BJ05","gaming_day":"2026-12-27","opened_at":"2026-12-27T13:57:54.621001Z","closed_at":null,"standing":"preliminary","replayed":2,"discrepancies":[]},{"status":"closed","rounds":2,"payouts":{"total":2,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":null,"coverage":"full","win":{"due":"3.00","rulings":"0.00","paid":"3.00","unrecorded":"0.00","counted":null},"variance":{"payouts":"0.00","tray":"-3.00","drop":null},"id":"01a2b7cb-28c4-7401-ac22-0969de579867","table":"BJ06","gaming_day":"2026-12-25","opened_at":"2026-12-25T15:00:00Z","closed_at":"2026-12-25T17:00:00Z","standing":"preliminary","replayed":2,"discrepancies":[]}],"corrections":[{"entry":"01a2b7cb-26fb-7af5-8234-5576a579bfd7","kind":"closer_corrected","gaming_day":"2026-12-27","signed_off":false,"at":"2026-12-27T13:57:54.040842Z","table":"BJ01","game":"shoe","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","corrects_day":"2026-12-23","reason":"found on the recount","due":"0.00","mispays":"0.00","opener":"0.00","fills":"0.00","credits":"0.00","closer":"100.00","buy_ins":"0.00","drop":"0.00","win":"100.00"}],"findings":[{"id":"01a2b7cb-232b-75be-8029-e611cc8019df","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":null,"number":null,"seat":null,"code":"tray_below_zero","amount":"950.00","status":"open","dealer":"D-114","player":null,"detail":"The books put the tray at -950.00. Is a fill missing?"},{"id":"01a2b7cb-2420-76c8-8ba6-2f041955a62c","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2420-745d-8234-38c1d59b23be","number":4,"seat":1,"code":"bet_out_of_limits","amount":"6000.00","status":"open","dealer":"D-114","player":null,"detail":"Seat 1 bet 6000.00, above the table's maximum of 5000.00."},{"id":"01a2b7cb-2420-7867-99d7-d97da6cc6f11","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2420-745d-8234-38c1d59b23be","number":4,"seat":1,"code":"overpaid","amount":"500.00","status":"open","dealer":"D-114","player":null,"detail":"Seat 1 was settled as a win of 6500.00, but it was due a win of 6000.00."},{"id":"01a2b7cb-2420-7c34-9a8c-a18b1ca5d595","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2420-7a20-9758-d605ce63c10b","number":5,"seat":1,"code":"rule_breach","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"Seat 1 surrendered, which is not on offer (event 4)."},{"id":"01a2b7cb-2421-7059-ac62-b9c904947fb4","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2420-7e22-9e33-2d1650364e1d","number":6,"seat":null,"code":"dealer_stood_early","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The dealer stood on 16 and had to draw. The round is settled as the cards lie."},{"id":"01a2b7cb-2421-7399-9ca8-6044dabe1d61","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2421-7203-9d25-5597c67ecd14","number":7,"seat":null,"code":"dealer_overdrew","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The dealer had to stand, so the card of event 5 is not counted."},{"id":"01a2b7cb-2421-7736-974e-90f68c5934e1","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2421-756a-9dd6-32dcce3a4a12","number":8,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The round was voided: misdeal"},{"id":"01a2b7cb-2421-7ec2-8331-c470ec7431af","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2421-7b9d-ab9f-45596d12e278","number":9,"seat":null,"code":"missed_natural","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"A player drew although the dealer's first two cards made a natural."},{"id":"01a2b7cb-2422-7351-adba-22df2eeed36b","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2422-70c6-83a2-e75f08a9558e","number":10,"seat":null,"code":"hole_card_not_shown","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The round was settled without the hole card being shown."},{"id":"01a2b7cb-2422-76b3-8009-4a062907fed2","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2422-7526-866c-cb736a0462e5","number":11,"seat":null,"code":"dealt_out_of_order","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The card of event 0 went to the dealer out of the order of the deal."},{"id":"01a2b7cb-2438-7a89-a36c-ad9b88637939","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2438-76dc-91a1-200cc8cdd905","number":12,"seat":1,"code":"underpaid","amount":"5.00","status":"open","dealer":"D-200","player":null,"detail":"Seat 1 was settled as a win of 15.00, but it was due a win of 20.00."},{"id":"01a2b7cb-2487-7147-93de-0bbdb6c3de02","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-247a-72a2-bf64-eaea3c49cdd4","number":13,"seat":1,"code":"ruling","amount":"10.00","status":"open","dealer":"D-200","player":null,"detail":"Seat 1 was ruled due 10.00 (event 6): card exposed"},{"id":"01a2b7cb-2499-76da-b8b1-3ba5c86934ea","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-2491-7109-80b6-2a1b5072e0b5","number":14,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The round was voided: misdeal"},{"id":"01a2b7cb-24aa-7429-b4f8-846da080e6fa","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-24a1-7f13-83fd-bb9cfdf43586","number":15,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The round was voided: a card was misread"},{"id":"01a2b7cb-24cc-7bd5-b41a-1cd20629869e","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-24bc-7daf-9978-22cfe0c93dac","number":17,"seat":1,"code":"bet_changed","amount":"5.00","status":"open","dealer":"D-200","player":null,"detail":"Seat 1 changed its bet from 10.00 to 15.00 after the first card (event 7). It is settled on what it had bet at the first card."},{"id":"01a2b7cb-24d3-78dd-a9c4-649be436d978","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":"01a2b7cb-24d3-7300-ba7f-56c3fa37ec67","number":18,"seat":null,"code":"hole_card_exposed","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The undo of event 7 went back to before the hole card was shown."},{"id":"01a2b7cb-25a4-7f95-865b-d9d8a5987f12","table":"BJ01","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","gaming_day":"2026-12-23","round":"01a2b7cb-25a4-7a8d-ac02-489f349246c4","number":20,"seat":4,"code":"overpaid","amount":"1250.00","status":"open","dealer":"D-114","player":"P-2","detail":"Seat 4 was settled as a win of 1250.00, but it was due a push."},{"id":"01a2b7cb-266e-7689-8bf5-5bb552d167ed","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","gaming_day":"2026-12-23","round":null,"number":null,"seat":null,"code":"drop_variance","amount":"100.00","status":"resolved","dealer":"D-200","player":null,"detail":"The drop is 100.00 short against the buy-ins."},{"id":"01a2b7cb-26fe-7d86-9f43-563570442cbf","table":"BJ01","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","gaming_day":"2026-12-23","round":null,"number":null,"seat":null,"code":"changed_after_sign_off","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"Gaming day 2026-12-23 was signed off with this shift in it. Its closer was corrected to 9900.00: found on the recount"},{"id":"01a2b7cb-2932-7044-afa9-48f458f7d3d0","table":"BJ01","shift":"01a2b7cb-2928-7aca-83c7-2bede9d2f5c9","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"opener_differs","amount":"100.00","status":"open","dealer":"D-114","player":null,"detail":"The opener is 10000.00, and the last closer was 9900.00."},{"id":"01a2b7cb-272b-7019-867e-8ca443560be7","table":"BJ02","shift":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","gaming_day":"2026-12-25","round":"01a2b7cb-272a-7b13-ae6b-5ecaa190703c","number":1,"seat":null,"code":"impossible_card","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"The TS dealt at event 2 is one more than the shoe holds."},{"id":"01a2b7cb-273d-78ae-b40a-8cb86b11517f","table":"BJ02","shift":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","gaming_day":"2026-12-25","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"10.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 10.00 over."},{"id":"01a2b7cb-2795-79c4-87ad-88fa7fcc7e09","table":"BJ03","shift":"01a2b7cb-276d-75fe-97b3-2c494c25084c","gaming_day":"2026-12-25","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"20.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 20.00 short."},{"id":"01a2b7cb-2a1d-713f-a9be-615c07b4e4a4","table":"BJ03","shift":"01a2b7cb-297b-783f-8d98-df845c57fb2a","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"unplaced_card","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"A drawn card was not placed: its sender says that something before it is missing. Log what is missing by hand."},{"id":"01a2b7cb-2800-7b09-adc4-42fe28ef0249","table":"BJ04","shift":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","gaming_day":"2026-12-25","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"10.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 10.00 short."},{"id":"01a2b7cb-2882-79b8-b83a-9931412b6302","table":"BJ05","shift":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","gaming_day":"2026-12-25","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"20.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 20.00 over."},{"id":"01a2b7cb-28df-7e04-82bb-daf1b323054e","table":"BJ06","shift":"01a2b7cb-28c4-7401-ac22-0969de579867","gaming_day":"2026-12-25","round":"01a2b7cb-28df-7a1a-aa21-5e05e22b31f4","number":2,"seat":null,"code":"bank_not_rotated","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"P-9 banked 2 rounds in a row, and the rules allow 1."}],"discrepancies":[]}	\N
01a2b7cd-05d6-71bd-886c-b72d2dd06aa2	dealers	2026-12-23	2026-12-25	\N	\N	f	auditor	2026-12-27 13:59:56.630064+00	done	2026-12-27 13:59:58.087913+00	2	2	2026-12-27 13:59:58.089668+00	{"kind":"dealers","dealers":[{"dealer":"D-114","hours":8.0,"rounds":11,"rounds_per_hour":null,"voided":1,"payouts":{"total":13,"observed":4},"overpaid":{"count":2,"amount":"1750.00"},"underpaid":{"count":0,"amount":"0.00"},"other_findings":7},{"dealer":"D-200","hours":5.0,"rounds":6,"rounds_per_hour":null,"voided":2,"payouts":{"total":6,"observed":2},"overpaid":{"count":0,"amount":"0.00"},"underpaid":{"count":1,"amount":"5.00"},"other_findings":2},{"dealer":"D-300","hours":10.0,"rounds":7,"rounds_per_hour":0.7,"voided":0,"payouts":{"total":7,"observed":0},"overpaid":{"count":0,"amount":"0.00"},"underpaid":{"count":0,"amount":"0.00"},"other_findings":2}],"total":{"dealer":null,"hours":23.0,"rounds":24,"rounds_per_hour":0.7,"voided":3,"payouts":{"total":26,"observed":6},"overpaid":{"count":2,"amount":"1750.00"},"underpaid":{"count":1,"amount":"5.00"},"other_findings":11}}	\N
01a2b7cd-05fa-7340-bf11-d618bd154cad	trial_balance	2026-12-23	2026-12-27	\N	\N	f	auditor	2026-12-27 13:59:56.666155+00	done	2026-12-27 13:59:58.462807+00	1	1	2026-12-27 13:59:58.46461+00	{"kind":"trial_balance","balanced":true,"totals":{"cash":"0.00","chips":"0.00","markers":"0.00"},"chips_outstanding":"22059.00","accounts":[{"code":"cage_cash","asset":"cash","opening":"0.00","received":"29250.50","given":"16401.00","closing":"12849.50","difference":"0.00"},{"code":"drop:BJ01","asset":"cash","opening":"0.00","received":"22150.00","given":"22150.00","closing":"0.00","difference":"0.00"},{"code":"drop:BJ02","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop:BJ03","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop:BJ04","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop:BJ05","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop:BJ06","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop:OLD","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop_over_short:BJ01","asset":"cash","opening":"0.00","received":"100.00","given":"0.00","closing":"100.00","difference":"0.00"},{"code":"drop_over_short:BJ02","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop_over_short:BJ03","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop_over_short:BJ04","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop_over_short:BJ05","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop_over_short:BJ06","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop_over_short:OLD","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"patrons_cash","asset":"cash","opening":"0.00","received":"5551.00","given":"18500.50","closing":"-12949.50","difference":"0.00"},{"code":"banker:BJ01","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"banker:BJ02","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"banker:BJ03","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"banker:BJ04","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"banker:BJ05","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"banker:BJ06","asset":"chips","opening":"0.00","received":"10.00","given":"12.00","closing":"-2.00","difference":"0.00"},{"code":"banker:OLD","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"cage","asset":"chips","opening":"0.00","received":"1006501.00","given":"580950.50","closing":"425550.50","difference":"0.00"},{"code":"issued","asset":"chips","opening":"0.00","received":"500200.00","given":"1000100.00","closing":"-499900.00","difference":"0.00"},{"code":"over_short:BJ01","asset":"chips","opening":"0.00","received":"125.00","given":"7837.50","closing":"-7712.50","difference":"0.00"},{"code":"over_short:BJ02","asset":"chips","opening":"0.00","received":"0.00","given":"10.00","closing":"-10.00","difference":"0.00"},{"code":"over_short:BJ03","asset":"chips","opening":"0.00","received":"20.00","given":"0.00","closing":"20.00","difference":"0.00"},{"code":"over_short:BJ04","asset":"chips","opening":"0.00","received":"10.00","given":"0.00","closing":"10.00","difference":"0.00"},{"code":"over_short:BJ05","asset":"chips","opening":"0.00","received":"0.00","given":"20.00","closing":"-20.00","difference":"0.00"},{"code":"over_short:BJ06","asset":"chips","opening":"0.00","received":"3.00","given":"0.00","closing":"3.00","difference":"0.00"},{"code":"over_short:OLD","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"players","asset":"chips","opening":"0.00","received":"7200.50","given":"5401.00","closing":"1799.50","difference":"0.00"},{"code":"players:BJ01","asset":"chips","opening":"0.00","received":"20587.50","given":"335.00","closing":"20252.50","difference":"0.00"},{"code":"players:BJ02","asset":"chips","opening":"0.00","received":"10.00","given":"0.00","closing":"10.00","difference":"0.00"},{"code":"players:BJ03","asset":"chips","opening":"0.00","received":"0.00","given":"30.00","closing":"-30.00","difference":"0.00"},{"code":"players:BJ04","asset":"chips","opening":"0.00","received":"0.00","given":"10.00","closing":"-10.00","difference":"0.00"},{"code":"players:BJ05","asset":"chips","opening":"0.00","received":"50.00","given":"10.00","closing":"40.00","difference":"0.00"},{"code":"players:BJ06","asset":"chips","opening":"0.00","received":"10.00","given":"11.00","closing":"-1.00","difference":"0.00"},{"code":"players:OLD","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"tray:BJ01","asset":"chips","opening":"0.00","received":"31712.50","given":"21702.50","closing":"10010.00","difference":"0.00"},{"code":"tray:BJ02","asset":"chips","opening":"0.00","received":"10010.00","given":"10.00","closing":"10000.00","difference":"0.00"},{"code":"tray:BJ03","asset":"chips","opening":"0.00","received":"10030.00","given":"20.00","closing":"10010.00","difference":"0.00"},{"code":"tray:BJ04","asset":"chips","opening":"0.00","received":"10010.00","given":"10.00","closing":"10000.00","difference":"0.00"},{"code":"tray:BJ05","asset":"chips","opening":"0.00","received":"10030.00","given":"50.00","closing":"9980.00","difference":"0.00"},{"code":"tray:BJ06","asset":"chips","opening":"0.00","received":"10003.00","given":"3.00","closing":"10000.00","difference":"0.00"},{"code":"tray:OLD","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"cage_markers","asset":"markers","opening":"0.00","received":"400.00","given":"150.00","closing":"250.00","difference":"0.00"},{"code":"markers:BJ01","asset":"markers","opening":"0.00","received":"550.00","given":"550.00","closing":"0.00","difference":"0.00"},{"code":"markers:BJ02","asset":"markers","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"markers:BJ03","asset":"markers","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"markers:BJ04","asset":"markers","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"markers:BJ05","asset":"markers","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"markers:BJ06","asset":"markers","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"markers:OLD","asset":"markers","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"patrons_credit","asset":"markers","opening":"0.00","received":"300.00","given":"550.00","closing":"-250.00","difference":"0.00"}]}	\N
01a2b7cd-05c9-78cd-ab4e-c961b107be8c	exceptions	2026-12-23	2026-12-27	\N	\N	f	auditor	2026-12-27 13:59:56.617507+00	done	2026-12-27 13:59:58.520975+00	16	16	2026-12-27 13:59:58.522966+00	{"kind":"exceptions","groups":[{"source":"findings","title":"Findings","complete":true,"items":[{"code":"tray_below_zero","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.066065Z","by":"pit","detail":"The books put the tray at -950.00. Is a fill missing?","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-232b-75be-8029-e611cc8019df","round":null,"number":null,"amount":"950.00","dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"bet_out_of_limits","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.310079Z","by":"pit","detail":"Seat 1 bet 6000.00, above the table's maximum of 5000.00.","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2420-76c8-8ba6-2f041955a62c","round":"01a2b7cb-2420-745d-8234-38c1d59b23be","number":4,"amount":"6000.00","dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"overpaid","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.310079Z","by":"pit","detail":"Seat 1 was settled as a win of 6500.00, but it was due a win of 6000.00.","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2420-7867-99d7-d97da6cc6f11","round":"01a2b7cb-2420-745d-8234-38c1d59b23be","number":4,"amount":"500.00","dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"rule_breach","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.310079Z","by":"pit","detail":"Seat 1 surrendered, which is not on offer (event 4).","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2420-7c34-9a8c-a18b1ca5d595","round":"01a2b7cb-2420-7a20-9758-d605ce63c10b","number":5,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"dealer_stood_early","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.310079Z","by":"pit","detail":"The dealer stood on 16 and had to draw. The round is settled as the cards lie.","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2421-7059-ac62-b9c904947fb4","round":"01a2b7cb-2420-7e22-9e33-2d1650364e1d","number":6,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"dealer_overdrew","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.310079Z","by":"pit","detail":"The dealer had to stand, so the card of event 5 is not counted.","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2421-7399-9ca8-6044dabe1d61","round":"01a2b7cb-2421-7203-9d25-5597c67ecd14","number":7,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"missed_natural","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.310079Z","by":"pit","detail":"A player drew although the dealer's first two cards made a natural.","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2421-7ec2-8331-c470ec7431af","round":"01a2b7cb-2421-7b9d-ab9f-45596d12e278","number":9,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"hole_card_not_shown","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.310079Z","by":"pit","detail":"The round was settled without the hole card being shown.","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2422-7351-adba-22df2eeed36b","round":"01a2b7cb-2422-70c6-83a2-e75f08a9558e","number":10,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"dealt_out_of_order","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.310079Z","by":"pit","detail":"The card of event 0 went to the dealer out of the order of the deal.","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2422-76b3-8009-4a062907fed2","round":"01a2b7cb-2422-7526-866c-cb736a0462e5","number":11,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"underpaid","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.336303Z","by":"pit","detail":"Seat 1 was settled as a win of 15.00, but it was due a win of 20.00.","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2438-7a89-a36c-ad9b88637939","round":"01a2b7cb-2438-76dc-91a1-200cc8cdd905","number":12,"amount":"5.00","dealer":"D-200","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"overpaid","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.402010Z","by":"pit","detail":"Seat 1 was settled as a win of 10.00, but it was due a loss of 10.00.","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-247a-7678-915a-ef581994fe14","round":"01a2b7cb-247a-72a2-bf64-eaea3c49cdd4","number":13,"amount":"20.00","dealer":"D-200","player":null,"status":"superseded","resolved_by":null,"resolved_at":null,"note":null},{"code":"bet_changed","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.484277Z","by":"pit","detail":"Seat 1 changed its bet from 10.00 to 15.00 after the first card (event 7). It is settled on what it had bet at the first card.","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-24cc-7bd5-b41a-1cd20629869e","round":"01a2b7cb-24bc-7daf-9978-22cfe0c93dac","number":17,"amount":"5.00","dealer":"D-200","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"hole_card_exposed","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.491075Z","by":"pit","detail":"The undo of event 7 went back to before the hole card was shown.","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-24d3-78dd-a9c4-649be436d978","round":"01a2b7cb-24d3-7300-ba7f-56c3fa37ec67","number":18,"amount":null,"dealer":"D-200","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"overpaid","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.689998Z","by":"pit","detail":"Seat 4 was settled as a win of 1250.00, but it was due a push.","table":"BJ01","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","subject":"01a2b7cb-25a4-7f95-865b-d9d8a5987f12","round":"01a2b7cb-25a4-7a8d-ac02-489f349246c4","number":20,"amount":"1250.00","dealer":"D-114","player":"P-2","status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"drop_variance","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.890447Z","by":"recounter","detail":"The drop is 100.00 short against the buy-ins.","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-266e-7689-8bf5-5bb552d167ed","round":null,"number":null,"amount":"100.00","dealer":"D-200","player":null,"status":"resolved","resolved_by":"auditor","resolved_at":"2026-12-27T13:57:53.991626Z","note":"A bill stuck in the slot."},{"code":"impossible_card","gaming_day":"2026-12-25","at":"2026-12-27T13:57:54.090536Z","by":"pit","detail":"The TS dealt at event 2 is one more than the shoe holds.","table":"BJ02","shift":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","subject":"01a2b7cb-272b-7019-867e-8ca443560be7","round":"01a2b7cb-272a-7b13-ae6b-5ecaa190703c","number":1,"amount":null,"dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"tray_variance","gaming_day":"2026-12-25","at":"2026-12-27T13:57:54.102332Z","by":"pit","detail":"The tray is 10.00 over.","table":"BJ02","shift":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","subject":"01a2b7cb-273d-78ae-b40a-8cb86b11517f","round":null,"number":null,"amount":"10.00","dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"tray_variance","gaming_day":"2026-12-25","at":"2026-12-27T13:57:54.189965Z","by":"pit","detail":"The tray is 20.00 short.","table":"BJ03","shift":"01a2b7cb-276d-75fe-97b3-2c494c25084c","subject":"01a2b7cb-2795-79c4-87ad-88fa7fcc7e09","round":null,"number":null,"amount":"20.00","dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"tray_variance","gaming_day":"2026-12-25","at":"2026-12-27T13:57:54.294600Z","by":"pit","detail":"The tray is 10.00 short.","table":"BJ04","shift":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","subject":"01a2b7cb-2800-7b09-adc4-42fe28ef0249","round":null,"number":null,"amount":"10.00","dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"tray_variance","gaming_day":"2026-12-25","at":"2026-12-27T13:57:54.424937Z","by":"pit","detail":"The tray is 20.00 over.","table":"BJ05","shift":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","subject":"01a2b7cb-2882-79b8-b83a-9931412b6302","round":null,"number":null,"amount":"20.00","dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"bank_not_rotated","gaming_day":"2026-12-25","at":"2026-12-27T13:57:54.527512Z","by":"pit","detail":"P-9 banked 2 rounds in a row, and the rules allow 1.","table":"BJ06","shift":"01a2b7cb-28c4-7401-ac22-0969de579867","subject":"01a2b7cb-28df-7e04-82bb-daf1b323054e","round":"01a2b7cb-28df-7a1a-aa21-5e05e22b31f4","number":2,"amount":null,"dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"changed_after_sign_off","gaming_day":"2026-12-27","at":"2026-12-27T13:57:54.040842Z","by":"pit","detail":"Gaming day 2026-12-23 was signed off with this shift in it. Its closer was corrected to 9900.00: found on the recount","table":"BJ01","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","subject":"01a2b7cb-26fe-7d86-9f43-563570442cbf","round":null,"number":null,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"opener_differs","gaming_day":"2026-12-27","at":"2026-12-27T13:57:54.595156Z","by":"pit","detail":"The opener is 10000.00, and the last closer was 9900.00.","table":"BJ01","shift":"01a2b7cb-2928-7aca-83c7-2bede9d2f5c9","subject":"01a2b7cb-2932-7044-afa9-48f458f7d3d0","round":null,"number":null,"amount":"100.00","dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"unplaced_card","gaming_day":"2026-12-27","at":"2026-12-27T13:57:54.843665Z","by":"shoe","detail":"A drawn card was not placed: its sender says that something before it is missing. Log what is missing by hand.","table":"BJ03","shift":"01a2b7cb-297b-783f-8d98-df845c57fb2a","subject":"01a2b7cb-2a1d-713f-a9be-615c07b4e4a4","round":null,"number":null,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"factory_order","gaming_day":"2026-12-27","at":"2026-12-27T13:58:39.075055Z","by":"(system)","detail":"8 cards in a row came in the order of a new pack. By chance: under 1 in a billion. This is a lead, and proves nothing.","table":"BJ05","shift":null,"subject":"01a2b7cb-d6e3-780f-ad5b-87509abc1f38","round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"journal_broken","gaming_day":"2026-12-27","at":"2026-12-27T13:58:49.650176Z","by":"(system)","detail":"The journal table/BJ03 no longer extends its last checkpoint: record 13 is gone. Nothing more of it is signed. Export it, and verify the bundle.","table":"BJ03","shift":null,"subject":"01a2b7cc-0035-7cb6-b0c2-84ac0ab6c7b6","round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"journal_restored","gaming_day":"2026-12-27","at":"2026-12-27T13:58:49.706432Z","by":"(system)","detail":"The journal table/BJ03 was taken as restored, and is sealed afresh: the disk failed","table":null,"shift":null,"subject":"01a2b7cc-006a-7789-9ae9-96ecb53c7598","round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null}]},{"source":"voided_rounds","title":"Voided rounds","complete":true,"items":[{"code":"voided","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.310079Z","by":"pit","detail":"The round was voided: misdeal","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2421-7736-974e-90f68c5934e1","round":"01a2b7cb-2421-756a-9dd6-32dcce3a4a12","number":8,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"voided","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.432263Z","by":"pit","detail":"The round was voided: misdeal","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2499-76da-b8b1-3ba5c86934ea","round":"01a2b7cb-2491-7109-80b6-2a1b5072e0b5","number":14,"amount":null,"dealer":"D-200","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null},{"code":"voided","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.449134Z","by":"pit","detail":"The round was voided: a card was misread","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-24aa-7429-b4f8-846da080e6fa","round":"01a2b7cb-24a1-7f13-83fd-bb9cfdf43586","number":15,"amount":null,"dealer":"D-200","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null}]},{"source":"rulings","title":"Rulings","complete":true,"items":[{"code":"ruling","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.410985Z","by":"pit","detail":"Seat 1 was ruled due 10.00 (event 6): card exposed","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2487-7147-93de-0bbdb6c3de02","round":"01a2b7cb-247a-72a2-bf64-eaea3c49cdd4","number":13,"amount":"10.00","dealer":"D-200","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null}]},{"source":"undos","title":"Undos and corrections in rounds","complete":true,"items":[{"code":"undo","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.468700Z","by":"pit","detail":"The last event was struck out.","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":null,"round":"01a2b7cb-24bc-7daf-9978-22cfe0c93dac","number":17,"amount":null,"dealer":"D-200","player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"correction","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.478634Z","by":"pit","detail":"Event 0 was replaced: the wrong suit","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":null,"round":"01a2b7cb-24bc-7daf-9978-22cfe0c93dac","number":17,"amount":null,"dealer":"D-200","player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"undo","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.491075Z","by":"pit","detail":"The last event was struck out.","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":null,"round":"01a2b7cb-24d3-7300-ba7f-56c3fa37ec67","number":18,"amount":null,"dealer":"D-200","player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"undo","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.491075Z","by":"pit","detail":"The last event was struck out.","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":null,"round":"01a2b7cb-24d3-7300-ba7f-56c3fa37ec67","number":18,"amount":null,"dealer":"D-200","player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null}]},{"source":"voided_slips","title":"Voided slips","complete":true,"items":[{"code":"credit_voided","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.295792Z","by":"pit and cage","detail":"Slip 2, requested by pit, was voided: the wrong table","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-23c6-7d7f-bdbe-154504e9cfff","round":null,"number":null,"amount":"1000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null}]},{"source":"reversals","title":"Reversed exchanges","complete":true,"items":[{"code":"issue_reversed","gaming_day":"2026-12-23","at":"2026-12-27T13:57:52.849742Z","by":"cage","detail":"Entered by cage for 2026-12-23, and reversed: entered twice","table":null,"shift":null,"subject":"01a2b7cb-223c-787d-88a3-43bd6eb7e743","round":null,"number":null,"amount":"500000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"withdrawal_reversed","gaming_day":"2026-12-23","at":"2026-12-27T13:57:52.898593Z","by":"cage","detail":"Entered by cage for 2026-12-23, and reversed: entered twice","table":null,"shift":null,"subject":"01a2b7cb-2273-7403-89bd-21e012be99a0","round":null,"number":null,"amount":"100.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"purchase_reversed","gaming_day":"2026-12-23","at":"2026-12-27T13:57:52.940876Z","by":"cage","detail":"Entered by cage for 2026-12-23, and reversed: entered twice","table":null,"shift":null,"subject":"01a2b7cb-22a0-799b-8777-d92d099eb73d","round":null,"number":null,"amount":"3000.00","dealer":null,"player":"P-1","status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"redemption_reversed","gaming_day":"2026-12-23","at":"2026-12-27T13:57:52.972509Z","by":"cage","detail":"Entered by cage for 2026-12-23, and reversed: entered twice","table":null,"shift":null,"subject":"01a2b7cb-22c2-755d-8db9-527f59776684","round":null,"number":null,"amount":"1200.50","dealer":null,"player":"P-2","status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"buy_in_reversed","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.084290Z","by":"pit","detail":"Entered by pit for 2026-12-23, and reversed: entered twice","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2333-7169-ba04-75d2e8fb95a4","round":null,"number":null,"amount":"100.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"repayment_reversed","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.143684Z","by":"pit","detail":"Entered by pit for 2026-12-23, and reversed: entered twice","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-236d-7cfc-b7a0-2610840dd6d5","round":null,"number":null,"amount":"50.00","dealer":null,"player":"P-2","status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"make_good_reversed","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.370600Z","by":"pit","detail":"Entered by pit for 2026-12-23, and reversed: entered twice","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-244c-7cfe-abc4-9cf87334e2ba","round":null,"number":null,"amount":"5.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null}]},{"source":"shift_corrections","title":"Corrections to shifts","complete":true,"items":[{"code":"opener_corrected","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.019256Z","by":"pit","detail":"The opener was corrected to 10050.00: the ones were left out","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"coverage_changed","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.515560Z","by":"pit","detail":"The coverage was changed to partial: the tablet was away","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"closer_corrected","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.567388Z","by":"pit","detail":"The closer was corrected to 11100.00: a chip was missed","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"opener_corrected","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.567388Z","by":"pit","detail":"The opener was corrected to 11100.00: a chip was missed","table":"BJ01","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"count_reversed","gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.834341Z","by":"counter","detail":"The count was reversed: the wrong box","table":"BJ01","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"closer_corrected","gaming_day":"2026-12-27","at":"2026-12-27T13:57:54.040842Z","by":"pit","detail":"The closer was corrected to 9900.00, for 2026-12-23: found on the recount","table":"BJ01","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null}]},{"source":"disagreeing_counts","title":"Counts that disagreed","complete":true,"items":[]},{"source":"missing_signatures","title":"Missing countersignatures","complete":true,"items":[{"code":"closer_unsigned","gaming_day":"2026-12-23","at":"2026-12-24T04:00:00Z","by":"pit","detail":"No dealer has countersigned the closer.","table":"BJ01","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","subject":null,"round":null,"number":null,"amount":"9800.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"opener_unsigned","gaming_day":"2026-12-25","at":"2026-12-25T15:00:00Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ02","shift":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"opener_unsigned","gaming_day":"2026-12-25","at":"2026-12-25T15:00:00Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ05","shift":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"opener_unsigned","gaming_day":"2026-12-25","at":"2026-12-25T15:00:00Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ03","shift":"01a2b7cb-276d-75fe-97b3-2c494c25084c","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"opener_unsigned","gaming_day":"2026-12-25","at":"2026-12-25T15:00:00Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ06","shift":"01a2b7cb-28c4-7401-ac22-0969de579867","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"opener_unsigned","gaming_day":"2026-12-25","at":"2026-12-25T15:00:00Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ04","shift":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"closer_unsigned","gaming_day":"2026-12-25","at":"2026-12-25T17:00:00Z","by":"pit","detail":"No dealer has countersigned the closer.","table":"BJ02","shift":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"closer_unsigned","gaming_day":"2026-12-25","at":"2026-12-25T17:00:00Z","by":"pit","detail":"No dealer has countersigned the closer.","table":"BJ05","shift":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"closer_unsigned","gaming_day":"2026-12-25","at":"2026-12-25T17:00:00Z","by":"pit","detail":"No dealer has countersigned the closer.","table":"BJ03","shift":"01a2b7cb-276d-75fe-97b3-2c494c25084c","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"closer_unsigned","gaming_day":"2026-12-25","at":"2026-12-25T17:00:00Z","by":"pit","detail":"No dealer has countersigned the closer.","table":"BJ06","shift":"01a2b7cb-28c4-7401-ac22-0969de579867","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"closer_unsigned","gaming_day":"2026-12-25","at":"2026-12-25T17:00:00Z","by":"pit","detail":"No dealer has countersigned the closer.","table":"BJ04","shift":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"opener_unsigned","gaming_day":"2026-12-27","at":"2026-12-27T13:57:54.595156Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ01","shift":"01a2b7cb-2928-7aca-83c7-2bede9d2f5c9","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"opener_unsigned","gaming_day":"2026-12-27","at":"2026-12-27T13:57:54.621001Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ05","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"opener_unsigned","gaming_day":"2026-12-27","at":"2026-12-27T13:57:54.644963Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ04","shift":"01a2b7cb-295a-70c6-9bbb-eac7a0d5db65","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"opener_unsigned","gaming_day":"2026-12-27","at":"2026-12-27T13:57:54.678119Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ03","shift":"01a2b7cb-297b-783f-8d98-df845c57fb2a","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null}]},{"source":"pending_slips","title":"Pending slips","complete":true,"items":[{"code":"fill_pending","gaming_day":"2026-12-27","at":"2026-12-27T13:57:54.874794Z","by":"pit","detail":"Slip 3 awaits: cage, security, dealer.","table":"BJ01","shift":"01a2b7cb-2928-7aca-83c7-2bede9d2f5c9","subject":"01a2b7cb-2a3f-7554-86aa-2980747359ce","round":null,"number":null,"amount":"1000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null}]},{"source":"overdue_markers","title":"Markers over 24 hours in the pit","complete":true,"items":[{"code":"marker_overdue","gaming_day":"2026-12-24","at":"2026-12-24T16:00:00Z","by":"pit","detail":"Marker 1 of P-2: 50 hours in the pit, 250.00 still owed.","table":"BJ01","shift":null,"subject":"01a2b7cb-2349-7346-87e4-8bd6fc6c46f5","round":null,"number":null,"amount":"500.00","dealer":null,"player":"P-2","status":"in_cage","resolved_by":null,"resolved_at":null,"note":null}]},{"source":"refusals","title":"Refused requests","complete":true,"items":[{"code":"forbidden","gaming_day":"2026-12-27","at":"2026-12-27T13:57:54.895891Z","by":"cage","detail":"POST /api/v1/tables/BJ01/buy-ins: The role cage may not run shifts: openers, closers, dealers, buy-ins, fills, credits and imports. That takes: pit.","table":"BJ01","shift":null,"subject":"01a2b7cb-2a50-71bb-b4ae-9f63e27a4065","round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null}]},{"source":"lockouts","title":"Lockouts","complete":true,"items":[]},{"source":"set_up_changes","title":"Rule, limit and setting changes","complete":true,"items":[{"code":"settings","gaming_day":"2026-12-27","at":"2026-12-27T13:57:44.641900Z","by":"(system)","detail":"The house's settings: name Pitbook; time_zone UTC; day_starts_at 06:00; currency USD; tray_threshold 25.00; drop_threshold 25.00; cash_log_from 3000.00; cash_flag_above 10000.00; denominations [\\"0.50\\",\\"1\\",\\"2.50\\",\\"5\\",\\"25\\",\\"100\\",\\"500\\",\\"1000\\"]; slip_signers [\\"cage\\",\\"security\\",\\"dealer\\"].","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"settings","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.547375Z","by":"admin","detail":"The house's settings: name from Pitbook to Café Royal; time_zone from UTC to America/New_York; day_starts_at from 06:00 to 05:00; tray_threshold from 25.00 to 5.00; cash_log_from from 3000.00 to 1000.00.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"ruleset","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.572937Z","by":"admin","detail":"Rule set shoe, version 1: new, from the preset shoe.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"table_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.589773Z","by":"admin","detail":"Table BJ01: ruleset shoe; seats 7; min_bet 5.00; max_bet 2000.00; retired false.","table":"BJ01","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"ruleset","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.616038Z","by":"admin","detail":"Rule set single_deck, version 1: new, from the preset single_deck.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"table_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.631950Z","by":"admin","detail":"Table BJ02: ruleset single_deck; seats 7; min_bet 5.00; max_bet 2000.00; retired false.","table":"BJ02","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"ruleset","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.643397Z","by":"admin","detail":"Rule set european, version 1: new, from the preset european.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"table_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.655850Z","by":"admin","detail":"Table BJ03: ruleset european; seats 7; min_bet 5.00; max_bet 2000.00; retired false.","table":"BJ03","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"ruleset","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.683945Z","by":"admin","detail":"Rule set double_exposure, version 1: new, from the preset double_exposure.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"table_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.708229Z","by":"admin","detail":"Table BJ04: ruleset double_exposure; seats 7; min_bet 5.00; max_bet 2000.00; retired false.","table":"BJ04","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"ruleset","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.731473Z","by":"admin","detail":"Rule set spanish_21, version 1: new, from the preset spanish_21.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"table_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.749814Z","by":"admin","detail":"Table BJ05: ruleset spanish_21; seats 7; min_bet 5.00; max_bet 2000.00; retired false.","table":"BJ05","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"ruleset","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.767997Z","by":"admin","detail":"Rule set player_banker, version 1: new, from the preset player_banker.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"table_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.781692Z","by":"admin","detail":"Table BJ06: ruleset player_banker; seats 7; min_bet 5.00; max_bet 2000.00; retired false.","table":"BJ06","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"ruleset","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.795952Z","by":"admin","detail":"Rule set shoe, version 2: side_bets.perfect_pairs.identical from none to 25:1; side_bets.perfect_pairs.same_colour from none to 12:1; side_bets.perfect_pairs.mixed from none to 6:1; side_bets.21+3.suited_trips from none to 100:1; side_bets.21+3.straight_flush from none to 40:1; side_bets.21+3.trips from none to 30:1; side_bets.21+3.straight from none to 10:1; side_bets.21+3.flush from none to 9:1; side_bets.lucky_ladies.queens_of_hearts_with_dealer_natural from none to 1000:1; side_bets.lucky_ladies.queens_of_hearts from none to 125:1; side_bets.lucky_ladies.identical from none to 19:1; side_bets.lucky_ladies.suited from none to 9:1; side_bets.lucky_ladies.any_20 from none to 4:1; side_bets.match_the_dealer.suited from none to 11:1; side_bets.match_the_dealer.unsuited from none to 4:1; side_bets.royal_match.suited_king_queen from none to 25:1; side_bets.royal_match.suited from none to 2.5:1.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"table_changed","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.822397Z","by":"admin","detail":"Table BJ01: max_bet from 2000.00 to 5000.00.","table":"BJ01","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"table_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.846708Z","by":"admin","detail":"Table OLD: ruleset shoe; seats 7; min_bet 0.00; max_bet none; retired false.","table":"OLD","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"table_changed","gaming_day":"2026-12-27","at":"2026-12-27T13:57:48.882628Z","by":"admin","detail":"Table OLD: retired from false to true.","table":"OLD","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null}]},{"source":"access_changes","title":"Account, password and key changes","complete":true,"items":[{"code":"account_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:44.647986Z","by":"(system)","detail":"admin (admin, badge admin).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"key_issued","gaming_day":"2026-12-27","at":"2026-12-27T13:57:44.652270Z","by":"(system)","detail":"admin (admin, badge admin), the key that begins pb_be9f8c.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"account_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:49.214349Z","by":"admin","detail":"auditor (auditor, badge B-auditor).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"key_issued","gaming_day":"2026-12-27","at":"2026-12-27T13:57:49.243613Z","by":"admin","detail":"auditor (auditor, badge B-auditor), the key that begins pb_8369df.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"account_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:49.555003Z","by":"admin","detail":"pit (pit, badge B-pit).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"key_issued","gaming_day":"2026-12-27","at":"2026-12-27T13:57:49.569855Z","by":"admin","detail":"pit (pit, badge B-pit), the key that begins pb_7055ac.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"account_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:49.888160Z","by":"admin","detail":"dealer (dealer, badge B-dealer).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"key_issued","gaming_day":"2026-12-27","at":"2026-12-27T13:57:49.899682Z","by":"admin","detail":"dealer (dealer, badge B-dealer), the key that begins pb_7ed9ec.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"account_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:50.217628Z","by":"admin","detail":"cage (cage, badge B-cage).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"key_issued","gaming_day":"2026-12-27","at":"2026-12-27T13:57:50.244282Z","by":"admin","detail":"cage (cage, badge B-cage), the key that begins pb_ee6bb9.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"account_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:50.625253Z","by":"admin","detail":"security (security, badge B-security).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"key_issued","gaming_day":"2026-12-27","at":"2026-12-27T13:57:50.640864Z","by":"admin","detail":"security (security, badge B-security), the key that begins pb_63c705.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"account_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:50.963729Z","by":"admin","detail":"counter (count, badge B-counter).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"key_issued","gaming_day":"2026-12-27","at":"2026-12-27T13:57:50.989902Z","by":"admin","detail":"counter (count, badge B-counter), the key that begins pb_de7cf2.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"account_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:51.336693Z","by":"admin","detail":"recounter (count, badge B-recounter).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"key_issued","gaming_day":"2026-12-27","at":"2026-12-27T13:57:51.362184Z","by":"admin","detail":"recounter (count, badge B-recounter), the key that begins pb_a0537d.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"account_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:51.373073Z","by":"admin","detail":"shoe (device, badge B-shoe).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"key_issued","gaming_day":"2026-12-27","at":"2026-12-27T13:57:51.384296Z","by":"admin","detail":"shoe (device, badge B-shoe), the key that begins pb_a3f61c.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"account_added","gaming_day":"2026-12-27","at":"2026-12-27T13:57:51.633106Z","by":"admin","detail":"leaver (pit, badge leaver).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"key_issued","gaming_day":"2026-12-27","at":"2026-12-27T13:57:51.641293Z","by":"admin","detail":"leaver (pit, badge leaver), the key that begins pb_3681fe.","table":"BJ01","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"key_revoked","gaming_day":"2026-12-27","at":"2026-12-27T13:57:51.654274Z","by":"admin","detail":"leaver (pit, badge leaver), the key that begins pb_3681fe.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"account_changed","gaming_day":"2026-12-27","at":"2026-12-27T13:57:51.663936Z","by":"admin","detail":"leaver (pit, badge leaver) was disabled.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"password_reset","gaming_day":"2026-12-27","at":"2026-12-27T13:57:51.916501Z","by":"admin","detail":"auditor (auditor, badge B-auditor).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null},{"code":"password_changed","gaming_day":"2026-12-27","at":"2026-12-27T13:57:52.796536Z","by":"auditor","detail":"auditor (auditor, badge B-auditor).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null}]}],"roles":[{"role":"admin","may":["read the house's settings, rule sets and tables","set up the house, rule sets, tables and accounts","read accounts and keys","see when devices were last heard","read the server's metrics"],"accounts":[{"name":"admin","badge":"admin","active":true,"keys":1}]},{"role":"pit","may":["read the house's settings, rule sets and tables","run shifts: openers, closers, dealers, buy-ins, fills, credits and imports","read shifts","take repayments of markers, and reverse their own desk's entries","read buy-ins, markers and the cage's entries","void slips, with a second person","read slips","open shoes and record rounds","read shoes and rounds","see when devices were last heard","read players' ratings","read findings"],"accounts":[{"name":"leaver","badge":"leaver","active":false,"keys":0},{"name":"pit","badge":"B-pit","active":true,"keys":1}]},{"role":"device","may":["read the house's settings, rule sets and tables","open shoes and record rounds","read shoes and rounds"],"accounts":[{"name":"shoe","badge":"B-shoe","active":true,"keys":1}]},{"role":"dealer","may":["read the house's settings, rule sets and tables","countersign openers and closers","sign slips","void slips, with a second person","read slips"],"accounts":[{"name":"dealer","badge":"B-dealer","active":true,"keys":1}]},{"role":"cage","may":["read the house's settings, rule sets and tables","take repayments of markers, and reverse their own desk's entries","read buy-ins, markers and the cage's entries","issue, sell and redeem chips, and take markers from the pit","read where the chips are","sign slips","void slips, with a second person","read slips"],"accounts":[{"name":"cage","badge":"B-cage","active":true,"keys":1}]},{"role":"security","may":["read the house's settings, rule sets and tables","sign slips","void slips, with a second person","read slips"],"accounts":[{"name":"security","badge":"B-security","active":true,"keys":1}]},{"role":"count","may":["read the house's settings, rule sets and tables","enter drop counts","see which drop boxes wait, and reverse a count"],"accounts":[{"name":"counter","badge":"B-counter","active":true,"keys":1},{"name":"recounter","badge":"B-recounter","active":true,"keys":1}]},{"role":"auditor","may":["read the house's settings, rule sets and tables","read accounts and keys","read shifts","read buy-ins, markers and the cage's entries","read where the chips are","read slips","see which drop boxes wait, and reverse a count","read shoes and rounds","see when devices were last heard","read the server's metrics","read players' ratings","read findings","audit: ledger, journals, logs, reports, evidence, sheets, findings and sign-offs"],"accounts":[{"name":"auditor","badge":"B-auditor","active":true,"keys":1}]}]}	\N
01a2b7cd-061c-74ad-9784-1a9981bb1cca	statement	2026-12-23	2026-12-27	\N	tray:BJ01	f	auditor	2026-12-27 13:59:56.700229+00	done	2026-12-27 13:59:58.550549+00	1	1	2026-12-27 13:59:58.551801+00	{"kind":"statement","account":"tray:BJ01","asset":"chips","listed_by":"entry","opening":"0.00","received":"31712.50","given":"21702.50","closing":"10010.00","lines":[{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:52.985894Z","kind":"opener","entry":"01a2b7cb-22e6-79cf-9edc-788415006b74","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"","entries":1,"against":["cage"],"received":"10000.00","given":"0.00","balance":"10000.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.019256Z","kind":"opener_corrected","entry":"01a2b7cb-22fc-7937-9a80-a6d68f64d8d9","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"the ones were left out","entries":1,"against":["cage"],"received":"50.00","given":"0.00","balance":"10050.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.066065Z","kind":"buy_in","entry":"01a2b7cb-232b-745e-b7aa-94d5ecfe4128","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"0.00","given":"11000.00","balance":"-950.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.074929Z","kind":"buy_in","entry":"01a2b7cb-2334-7034-8a7d-a930b7b1bf6b","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"0.00","given":"100.00","balance":"-1050.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.084290Z","kind":"buy_in_reversed","entry":"01a2b7cb-233e-7e66-8540-2a68542a7285","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"entered twice","entries":1,"against":["players:BJ01"],"received":"100.00","given":"0.00","balance":"-950.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.094700Z","kind":"buy_in","entry":"01a2b7cb-234a-7ec7-877f-7b7bc6a72b5d","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"0.00","given":"500.00","balance":"-1450.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.112618Z","kind":"repayment","entry":"01a2b7cb-235d-7c3a-93c9-aff600c3d62f","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"100.00","given":"0.00","balance":"-1350.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.206786Z","kind":"fill","entry":"01a2b7cb-23bb-740f-bf92-e175433afbce","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"Slip 1","entries":1,"against":["cage"],"received":"12500.00","given":"0.00","balance":"11150.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.264773Z","kind":"credit","entry":"01a2b7cb-23f5-716a-b81a-1623fd8dffb0","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"Slip 2","entries":1,"against":["cage"],"received":"0.00","given":"1000.00","balance":"10150.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.295792Z","kind":"credit_voided","entry":"01a2b7cb-2413-7a13-a310-c3546405a7eb","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"Slip 2: the wrong table","entries":1,"against":["cage"],"received":"1000.00","given":"0.00","balance":"11150.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.352776Z","kind":"make_good","entry":"01a2b7cb-244f-7d9f-819a-83feedc2a395","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"0.00","given":"5.00","balance":"11145.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.370600Z","kind":"make_good_reversed","entry":"01a2b7cb-2461-7187-9117-5d9e9fbaccf3","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"entered twice","entries":1,"against":["players:BJ01"],"received":"5.00","given":"0.00","balance":"11150.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.391638Z","kind":"make_good","entry":"01a2b7cb-2474-7748-bd83-d5f70732378f","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"0.00","given":"5.00","balance":"11145.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.410985Z","kind":"round_corrected","entry":"01a2b7cb-2487-7351-b86b-404639bf7dbd","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"card exposed","entries":1,"against":["players:BJ01"],"received":"20.00","given":"20.00","balance":"11145.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.432263Z","kind":"round_corrected","entry":"01a2b7cb-2499-78d1-a3f9-19900911075b","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"misdeal","entries":1,"against":["players:BJ01"],"received":"10.00","given":"0.00","balance":"11155.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.449134Z","kind":"round_corrected","entry":"01a2b7cb-24aa-75f5-a054-ab5a2dcd0ab1","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"a card was misread","entries":1,"against":["players:BJ01"],"received":"0.00","given":"10.00","balance":"11145.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.491075Z","kind":"round","entry":null,"shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"","entries":17,"against":["players:BJ01"],"received":"90.00","given":"7662.50","balance":"3572.50"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.532979Z","kind":"closer","entry":"01a2b7cb-2503-7132-a8c5-bbba246897ff","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"","entries":1,"against":["over_short:BJ01"],"received":"7427.50","given":"0.00","balance":"11000.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.567388Z","kind":"closer_corrected","entry":"01a2b7cb-2521-799d-b692-906944dd7c4f","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","corrects":null,"memo":"a chip was missed","entries":1,"against":["over_short:BJ01"],"received":"100.00","given":"0.00","balance":"11100.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.567388Z","kind":"opener_rebooked","entry":"01a2b7cb-2525-73d6-ba92-7cc7bb063e49","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","corrects":null,"memo":"a chip was missed","entries":1,"against":["over_short:BJ01"],"received":"0.00","given":"100.00","balance":"11000.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.567388Z","kind":"opener_corrected","entry":"01a2b7cb-2526-7271-96b4-9ccc71335dcc","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","corrects":null,"memo":"a chip was missed","entries":1,"against":["over_short:BJ01"],"received":"100.00","given":"0.00","balance":"11100.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.689998Z","kind":"round","entry":null,"shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"0.00","given":"1275.00","balance":"9825.00"},{"gaming_day":"2026-12-23","at":"2026-12-27T13:57:53.745027Z","kind":"closer","entry":"01a2b7cb-25d6-7933-a227-d16895cb8da5","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","corrects":null,"memo":"","entries":1,"against":["over_short:BJ01"],"received":"0.00","given":"25.00","balance":"9800.00"},{"gaming_day":"2026-12-27","at":"2026-12-27T13:57:54.040842Z","kind":"closer_corrected","entry":"01a2b7cb-26fb-7af5-8234-5576a579bfd7","shift":null,"corrects":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","memo":"found on the recount","entries":1,"against":["over_short:BJ01"],"received":"100.00","given":"0.00","balance":"9900.00"},{"gaming_day":"2026-12-27","at":"2026-12-27T13:57:54.595156Z","kind":"opener","entry":"01a2b7cb-292d-756e-81b7-fd67a1bee611","shift":"01a2b7cb-2928-7aca-83c7-2bede9d2f5c9","corrects":null,"memo":"","entries":1,"against":["over_short:BJ01"],"received":"100.00","given":"0.00","balance":"10000.00"},{"gaming_day":"2026-12-27","at":"2026-12-27T13:57:54.865552Z","kind":"round","entry":null,"shift":"01a2b7cb-2928-7aca-83c7-2bede9d2f5c9","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"10.00","given":"0.00","balance":"10010.00"}]}	\N
01a2b7cd-05de-7525-b536-b38824cde84e	cash_log	2026-12-23	2026-12-27	\N	\N	f	auditor	2026-12-27 13:59:56.638274+00	done	2026-12-27 13:59:58.251884+00	1	1	2026-12-27 13:59:58.252997+00	{"kind":"cash_log","listed_from":"1000.00","flagged_above":"10000.00","patrons":[{"gaming_day":"2026-12-23","player":"P-1","cash_in":"14000.00","cash_out":"0.00","flagged_in":true,"flagged_out":false,"exchanges":[{"id":"01a2b7cb-2293-7f6c-84c8-413160f30e1d","gaming_day":"2026-12-23","at":"2026-12-23T15:00:00Z","player":"P-1","table":null,"kind":"purchase","direction":"in","amount":"3000.00","by":"cage","reference":null,"reversed_on":null,"reversed_by":null,"reason":null},{"id":"01a2b7cb-232a-742d-814f-880b235757f8","gaming_day":"2026-12-23","at":"2026-12-23T16:00:00Z","player":"P-1","table":"BJ01","kind":"buy_in","direction":"in","amount":"11000.00","by":"pit","reference":null,"reversed_on":null,"reversed_by":null,"reason":null}]},{"gaming_day":"2026-12-23","player":"P-2","cash_in":"0.00","cash_out":"1200.50","flagged_in":false,"flagged_out":false,"exchanges":[{"id":"01a2b7cb-22b8-72ff-8517-e4f6a25746bb","gaming_day":"2026-12-23","at":"2026-12-23T15:00:00Z","player":"P-2","table":null,"kind":"redemption","direction":"out","amount":"1200.50","by":"cage","reference":null,"reversed_on":null,"reversed_by":null,"reason":null}]}],"unnamed":[],"corrections":[]}	\N
\.

COPY public.audit_reportpart (id, key, attempts, result, report_id) FROM stdin;
\.

COPY public.audit_sealed (journal, size, note, signed_at, table_id) FROM stdin;
table/OLD	0	pitbook/967ec8e782000a82/table/OLD\n0\n47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=\n\n— pitbook/967ec8e782000a82 Jdfg3VFjDxlKmugz7B/TCPZuuzoi3NlsBh4nTPurWBcMsUYAVbktfqjCbM/EnzI9tBF37UseeVUGjnZwvDEXGfkUqQE=\n	2026-12-27 13:58:49.804117+00	7
house	61	pitbook/967ec8e782000a82/house\n61\n6LYRNYtJyjF2wDx/+e/FVoLDckrOAbT3PIxdmKLRIyM=\n\n— pitbook/967ec8e782000a82 Jdfg3Qz4AQsC9m/KamxV2xWcPVRaQ87zTx+xGZuaA22/zRD/ZAdg7oID6iiYxdZQTJr9TZfDMmrBcjDIoS6Vv35XmAw=\n	2026-12-27 13:58:49.812067+00	\N
table/BJ01	77	pitbook/967ec8e782000a82/table/BJ01\n77\nmpla4boY9TPGjUTdPvAkQpdwJR2Gu0gTkqzITHUaBBU=\n\n— pitbook/967ec8e782000a82 Jdfg3WX7KmwIXld4ShLEfFDxT1eRnzo7qdDZ+AL7t7H4xnSi1CkSTsfXpCR9e29hrP9qN2KPdrK/Boop44uQ601wzg4=\n	2026-12-27 13:58:49.742329+00	1
table/BJ02	8	pitbook/967ec8e782000a82/table/BJ02\n8\nkJJ8LB7O3BKACDI3jcWrj25sV6xssDuW0m0xsAgPFFg=\n\n— pitbook/967ec8e782000a82 Jdfg3VjbToAis7virX9dNcVFsDiwz2q2TQbphJDcbWtPgdeF/dYgwRAdp11TRaMm/eEbgprtEnrjZcVL7G7QDaqp2w8=\n	2026-12-27 13:58:49.752938+00	2
table/BJ03	12	pitbook/967ec8e782000a82/table/BJ03/restore-1\n12\nbZxkeWgDPOHJZXpmk7/rKcQFMWXembf2k/62ZozQZ/E=\n\n— pitbook/967ec8e782000a82 Jdfg3YN2Z99kp+TQ0KRoFdawcVEjdcSyU5R04kxdpnbYmq7++egTNGbMigvYVg0Uw7cE5/7bEBD+LY6A2bUHigXf+QU=\n	2026-12-27 13:58:49.763527+00	3
table/BJ04	10	pitbook/967ec8e782000a82/table/BJ04\n10\nN3Ff/E8h3k8iKvqFOr6ibT75XfYvlNSpaaQ3EnxWMYc=\n\n— pitbook/967ec8e782000a82 Jdfg3WeOq1vIXEUwL+M5gJY7L/+m0JKZR4TG8OkYJofv6X7V+4CwYaoo6l6BfUnmeR9tK40eWBhufKYn9R8++pteyw8=\n	2026-12-27 13:58:49.773586+00	4
table/BJ05	24	pitbook/967ec8e782000a82/table/BJ05\n24\nH47bqzh1u+hROqKfxo5u+83qCMfGKOKPGldGKfkBGI8=\n\n— pitbook/967ec8e782000a82 Jdfg3TKDsJkNQiXzJfickOvimhICM1PQ+m3jmIzdRVeWoHNAdYpR1tlUE13UiSTA1+8ZpoIz3NVzl4e4sYtqdYx+EwE=\n	2026-12-27 13:58:49.784285+00	5
table/BJ06	6	pitbook/967ec8e782000a82/table/BJ06\n6\nogE1lFPF1xzpjo4HWvS47VpATN2fFRI1u5oXTSpFVBY=\n\n— pitbook/967ec8e782000a82 Jdfg3XAwqRFpb38xQ+Uc6s3qHQERY3/WXWJx8ycoez/lV/8vTRP3H8dyk1ra5sAYwl3OsDqJ0BpkB2keU37VRssEeQA=\n	2026-12-27 13:58:49.794832+00	6
\.

COPY public.audit_study (id, cards, shoe_id, table_id) FROM stdin;
1	QH QS QH 7D 8S 6H 8D TC 3C 9H TD 7S AS 9C AH KC 9D 7H 5S 9S 6C 8C 4D 9C TS 9H 6D KC JS 6S JD JC JH 7C 9S TH 2D KH 5D 5D AD 4H KS 2S TS 8H 6H ?? QD 9H TD JD 8S KS 9H QD 8C TC 9D 7D KD QC 9C JC 8D TS 9H KD 8C 4C 7C 5H TD	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
2	TS 9H TS 8C	01a2b7cb-2724-75ef-82a1-1b2905a1b8a7	2
3	6S TH 5D 9C AS	01a2b7cb-277e-76e8-b058-0a8249ecc90d	3
4	TS 9H 9D KC	01a2b7cb-27df-7617-a337-c8818b4316ba	4
5	6S 9H 7S KC 8S 5C 9D 6D KH 2C	01a2b7cb-2859-7013-87bd-6bd098ae8472	5
6	TS 9H KD 8C TH 9D 7D KC	01a2b7cb-28d2-7ec6-9a5e-c0f3a0bee44b	6
7	2S 3S 4S 5S 6S 7S 8S 9S	01a2b7cb-2990-7f1f-889d-333e988fae68	5
\.

COPY public.audit_theory (id, gaming_day, studied_at, rounds, win, variance, due, shift_id) FROM stdin;
1	2026-12-23	2026-12-27 13:58:17.140464+00	16	2630	468092731450	-708750	01a2b7cb-22de-7d5f-b91b-cea31c586a9a
2	2026-12-25	2026-12-27 13:58:22.555919+00	1	0	1300000	-1000	01a2b7cb-2710-7313-8e92-1f89d09ac8a3
3	2026-12-25	2026-12-27 13:58:25.34382+00	1	7	1300000	2000	01a2b7cb-276d-75fe-97b3-2c494c25084c
4	2026-12-25	2026-12-27 13:58:30.180826+00	1	8	1300000	1000	01a2b7cb-27c8-78ce-9bad-0f57b129259b
5	2026-12-25	2026-12-27 13:58:36.153503+00	2	7	2600000	-2000	01a2b7cb-283f-7fd3-a332-3c57b5ba263a
6	2026-12-25	2026-12-27 13:58:38.964512+00	2	300	0	300	01a2b7cb-28c4-7401-ac22-0969de579867
7	2026-12-27	2026-12-27 13:58:38.989806+00	1	3	1300000	-1000	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0
\.

COPY public.audit_upload (id, kind, name, sha256, "table", shift, at, by, result) FROM stdin;
01a2b7cb-258a-7646-838e-c22069393640	dry_run	\N	cff17e23fd8200f102bc70fa3b1b69a6fd9254f46bd84e5a0107e70fe54a2bab	BJ01	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	2026-12-27 13:57:53.674185+00	pit	{"rounds":1,"due":"25.00","paid":"1275.00","findings":[{"round":"3","row":3,"seat":4,"code":"overpaid","amount":"1250.00","detail":"Seat 4 was settled as a win of 1250.00, but it was due a push."}],"compared":0,"differences":[],"skipped":[]}
01a2b7cb-25a7-7070-af6d-03e9c0b39776	import	\N	cff17e23fd8200f102bc70fa3b1b69a6fd9254f46bd84e5a0107e70fe54a2bab	BJ01	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	2026-12-27 13:57:53.70297+00	pit	{"rounds":1,"due":"25.00","paid":"1275.00","findings":[{"round":"3","row":3,"seat":4,"code":"overpaid","amount":"1250.00","detail":"Seat 4 was settled as a win of 1250.00, but it was due a push."}],"compared":0,"differences":[],"skipped":[]}
01a2b7cb-25ae-7dfb-a9bc-f37ab7ba74ad	review	\N	cff17e23fd8200f102bc70fa3b1b69a6fd9254f46bd84e5a0107e70fe54a2bab	\N	\N	2026-12-27 13:57:53.7108+00	auditor	{"rounds":1,"due":"25.00","paid":"1275.00","findings":[{"round":"3","row":3,"seat":4,"code":"overpaid","amount":"1250.00","detail":"Seat 4 was settled as a win of 1250.00, but it was due a push."}],"compared":0,"differences":[],"skipped":[]}
01a2b7cb-25be-7de6-a5fa-4f73078922bd	review	\N	cff17e23fd8200f102bc70fa3b1b69a6fd9254f46bd84e5a0107e70fe54a2bab	BJ01	\N	2026-12-27 13:57:53.726754+00	auditor	{"rounds":1,"due":"25.00","paid":"1275.00","findings":[{"round":"3","row":3,"seat":4,"code":"overpaid","amount":"1250.00","detail":"Seat 4 was settled as a win of 1250.00, but it was due a push."}],"compared":1,"differences":[{"round":"3","round_id":"01a2b7cb-2420-7040-89f6-b8a83646bcd1","row":2,"seat":null,"column":"dealer_cards","sheet":"9S QH","record":"AH 7H"},{"round":"3","round_id":"01a2b7cb-2420-7040-89f6-b8a83646bcd1","row":2,"seat":1,"column":"cards","sheet":"8S 3C 9H / 8D TH","record":"AS KC"},{"round":"3","round_id":"01a2b7cb-2420-7040-89f6-b8a83646bcd1","row":2,"seat":1,"column":"player","sheet":"Zoë","record":null},{"round":"3","round_id":"01a2b7cb-2420-7040-89f6-b8a83646bcd1","row":2,"seat":1,"column":"bet","sheet":"25.00","record":"10.00"},{"round":"3","round_id":"01a2b7cb-2420-7040-89f6-b8a83646bcd1","row":2,"seat":1,"column":"paid","sheet":"25.00","record":"10.00"},{"round":"3","round_id":"01a2b7cb-2420-7040-89f6-b8a83646bcd1","row":3,"seat":4,"column":"seat","sheet":"4","record":null},{"round":"3","round_id":"01a2b7cb-2420-7040-89f6-b8a83646bcd1","row":2,"seat":2,"column":"seat","sheet":null,"record":"2"},{"round":"3","round_id":"01a2b7cb-2420-7040-89f6-b8a83646bcd1","row":2,"seat":1,"column":"due","sheet":"25.00","record":"10.00"}],"skipped":[]}
\.

COPY public.auth_group (id, name) FROM stdin;
\.

COPY public.auth_group_permissions (id, group_id, permission_id) FROM stdin;
\.

COPY public.auth_permission (id, name, content_type_id, codename) FROM stdin;
1	Can add idempotency key	5	add_idempotencykey
2	Can change idempotency key	5	change_idempotencykey
3	Can delete idempotency key	5	delete_idempotencykey
4	Can view idempotency key	5	view_idempotencykey
5	Can add kept lead	6	add_keptlead
6	Can change kept lead	6	change_keptlead
7	Can delete kept lead	6	delete_keptlead
8	Can view kept lead	6	view_keptlead
9	Can add kept odds	7	add_keptodds
10	Can change kept odds	7	change_keptodds
11	Can delete kept odds	7	delete_keptodds
12	Can view kept odds	7	view_keptodds
13	Can add kept watch	8	add_keptwatch
14	Can change kept watch	8	change_keptwatch
15	Can delete kept watch	8	delete_keptwatch
16	Can view kept watch	8	view_keptwatch
17	Can add refusal	9	add_refusal
18	Can change refusal	9	change_refusal
19	Can delete refusal	9	delete_refusal
20	Can view refusal	9	view_refusal
21	Can add upload	10	add_upload
22	Can change upload	10	change_upload
23	Can delete upload	10	delete_upload
24	Can view upload	10	view_upload
25	Can add rating	11	add_rating
26	Can change rating	11	change_rating
27	Can delete rating	11	delete_rating
28	Can view rating	11	view_rating
29	Can add report	12	add_report
30	Can change report	12	change_report
31	Can delete report	12	delete_report
32	Can view report	12	view_report
33	Can add report part	13	add_reportpart
34	Can change report part	13	change_reportpart
35	Can delete report part	13	delete_reportpart
36	Can view report part	13	view_reportpart
37	Can add sealed	14	add_sealed
38	Can change sealed	14	change_sealed
39	Can delete sealed	14	delete_sealed
40	Can view sealed	14	view_sealed
41	Can add theory	15	add_theory
42	Can change theory	15	change_theory
43	Can delete theory	15	delete_theory
44	Can view theory	15	view_theory
45	Can add study	16	add_study
46	Can change study	16	change_study
47	Can delete study	16	delete_study
48	Can view study	16	view_study
49	Can add sign in	17	add_signin
50	Can change sign in	17	change_signin
51	Can delete sign in	17	delete_signin
52	Can view sign in	17	view_signin
53	Can add throttle	18	add_throttle
54	Can change throttle	18	change_throttle
55	Can delete throttle	18	delete_throttle
56	Can view throttle	18	view_throttle
57	Can add account	1	add_account
58	Can change account	1	change_account
59	Can delete account	1	delete_account
60	Can view account	1	view_account
61	Can add device	2	add_device
62	Can change device	2	change_device
63	Can delete device	2	delete_device
64	Can view device	2	view_device
65	Can add api key	19	add_apikey
66	Can change api key	19	change_apikey
67	Can delete api key	19	delete_apikey
68	Can view api key	19	view_apikey
69	Can add sign off	20	add_signoff
70	Can change sign off	20	change_signoff
71	Can delete sign off	20	delete_signoff
72	Can view sign off	20	view_signoff
73	Can add table	21	add_table
74	Can change table	21	change_table
75	Can delete table	21	delete_table
76	Can view table	21	view_table
77	Can add house	22	add_house
78	Can change house	22	change_house
79	Can delete house	22	delete_house
80	Can view house	22	view_house
81	Can add record	23	add_record
82	Can change record	23	change_record
83	Can delete record	23	delete_record
84	Can view record	23	view_record
85	Can add rule set	24	add_ruleset
86	Can change rule set	24	change_ruleset
87	Can delete rule set	24	delete_ruleset
88	Can view rule set	24	view_ruleset
89	Can add shift	3	add_shift
90	Can change shift	3	change_shift
91	Can delete shift	3	delete_shift
92	Can view shift	3	view_shift
93	Can add drop count	25	add_dropcount
94	Can change drop count	25	change_dropcount
95	Can delete drop count	25	delete_dropcount
96	Can view drop count	25	view_dropcount
97	Can add dealer turn	26	add_dealerturn
98	Can change dealer turn	26	change_dealerturn
99	Can delete dealer turn	26	delete_dealerturn
100	Can view dealer turn	26	view_dealerturn
101	Can add drop box	4	add_dropbox
102	Can change drop box	4	change_dropbox
103	Can delete drop box	4	delete_dropbox
104	Can view drop box	4	view_dropbox
105	Can add shoe	27	add_shoe
106	Can change shoe	27	change_shoe
107	Can delete shoe	27	delete_shoe
108	Can view shoe	27	view_shoe
109	Can add round	28	add_round
110	Can change round	28	change_round
111	Can delete round	28	delete_round
112	Can view round	28	view_round
113	Can add slip	29	add_slip
114	Can change slip	29	change_slip
115	Can delete slip	29	delete_slip
116	Can view slip	29	view_slip
117	Can add marker	30	add_marker
118	Can change marker	30	change_marker
119	Can delete marker	30	delete_marker
120	Can view marker	30	view_marker
121	Can add limits	31	add_limits
122	Can change limits	31	change_limits
123	Can delete limits	31	delete_limits
124	Can view limits	31	view_limits
125	Can add finding	32	add_finding
126	Can change finding	32	change_finding
127	Can delete finding	32	delete_finding
128	Can view finding	32	view_finding
129	Can add exchange	33	add_exchange
130	Can change exchange	33	change_exchange
131	Can delete exchange	33	delete_exchange
132	Can view exchange	33	view_exchange
133	Can add draw	34	add_draw
134	Can change draw	34	change_draw
135	Can delete draw	34	delete_draw
136	Can view draw	34	view_draw
137	Can add seat result	35	add_seatresult
138	Can change seat result	35	change_seatresult
139	Can delete seat result	35	delete_seatresult
140	Can view seat result	35	view_seatresult
141	Can add signature	36	add_signature
142	Can change signature	36	change_signature
143	Can delete signature	36	delete_signature
144	Can view signature	36	view_signature
145	Can add account	37	add_account
146	Can change account	37	change_account
147	Can delete account	37	delete_account
148	Can view account	37	view_account
149	Can add entry	38	add_entry
150	Can change entry	38	change_entry
151	Can delete entry	38	delete_entry
152	Can view entry	38	view_entry
153	Can add transfer	39	add_transfer
154	Can change transfer	39	change_transfer
155	Can delete transfer	39	delete_transfer
156	Can view transfer	39	view_transfer
157	Can add permission	40	add_permission
158	Can change permission	40	change_permission
159	Can delete permission	40	delete_permission
160	Can view permission	40	view_permission
161	Can add group	41	add_group
162	Can change group	41	change_group
163	Can delete group	41	delete_group
164	Can view group	41	view_group
165	Can add content type	42	add_contenttype
166	Can change content type	42	change_contenttype
167	Can delete content type	42	delete_contenttype
168	Can view content type	42	view_contenttype
169	Can add session	43	add_session
170	Can change session	43	change_session
171	Can delete session	43	delete_session
172	Can view session	43	view_session
\.

COPY public.django_content_type (id, app_label, model) FROM stdin;
1	staff	account
2	staff	device
3	tables	shift
4	tables	dropbox
5	api	idempotencykey
6	audit	keptlead
7	audit	keptodds
8	audit	keptwatch
9	audit	refusal
10	audit	upload
11	audit	rating
12	audit	report
13	audit	reportpart
14	audit	sealed
15	audit	theory
16	audit	study
17	staff	signin
18	staff	throttle
19	staff	apikey
20	tables	signoff
21	tables	table
22	tables	house
23	tables	record
24	tables	ruleset
25	tables	dropcount
26	tables	dealerturn
27	tables	shoe
28	tables	round
29	tables	slip
30	tables	marker
31	tables	limits
32	tables	finding
33	tables	exchange
34	tables	draw
35	tables	seatresult
36	tables	signature
37	ledger	account
38	ledger	entry
39	ledger	transfer
40	auth	permission
41	auth	group
42	contenttypes	contenttype
43	sessions	session
\.

COPY public.django_migrations (id, app, name, applied) FROM stdin;
1	staff	0001_initial	2026-12-27 13:57:41.013542+00
2	api	0001_initial	2026-12-27 13:57:41.026969+00
3	ledger	0001_initial	2026-12-27 13:57:41.100544+00
4	ledger	0002_triggers	2026-12-27 13:57:41.11226+00
5	tables	0001_initial	2026-12-27 13:57:42.335395+00
6	audit	0001_initial	2026-12-27 13:57:42.847077+00
7	audit	0002_triggers	2026-12-27 13:57:42.851826+00
8	contenttypes	0001_initial	2026-12-27 13:57:42.879151+00
9	contenttypes	0002_remove_content_type_name	2026-12-27 13:57:42.965356+00
10	auth	0001_initial	2026-12-27 13:57:43.043013+00
11	auth	0002_alter_permission_name_max_length	2026-12-27 13:57:43.063402+00
12	auth	0003_alter_user_email_max_length	2026-12-27 13:57:43.075576+00
13	auth	0004_alter_user_username_opts	2026-12-27 13:57:43.092342+00
14	auth	0005_alter_user_last_login_null	2026-12-27 13:57:43.107716+00
15	auth	0006_require_contenttypes_0002	2026-12-27 13:57:43.11101+00
16	auth	0007_alter_validators_add_error_messages	2026-12-27 13:57:43.123188+00
17	auth	0008_alter_user_username_max_length	2026-12-27 13:57:43.134106+00
18	auth	0009_alter_user_last_name_max_length	2026-12-27 13:57:43.151035+00
19	auth	0010_alter_group_name_max_length	2026-12-27 13:57:43.168161+00
20	auth	0011_update_proxy_permissions	2026-12-27 13:57:43.264971+00
21	auth	0012_alter_user_first_name_max_length	2026-12-27 13:57:43.280836+00
22	local	0001_task_queue	2026-12-27 13:57:43.479831+00
23	sessions	0001_initial	2026-12-27 13:57:43.510945+00
24	staff	0002_triggers	2026-12-27 13:57:43.516158+00
25	tables	0002_triggers	2026-12-27 13:57:43.561935+00
\.

COPY public.ledger_account (code, asset, balance) FROM stdin;
banker:BJ01	chips	0
banker:BJ02	chips	0
drop:BJ02	cash	0
drop_over_short:BJ02	cash	0
markers:BJ02	markers	0
banker:BJ03	chips	0
drop:BJ03	cash	0
drop_over_short:BJ03	cash	0
markers:BJ03	markers	0
banker:BJ04	chips	0
drop:BJ04	cash	0
drop_over_short:BJ04	cash	0
markers:BJ04	markers	0
banker:BJ05	chips	0
drop:BJ05	cash	0
drop_over_short:BJ05	cash	0
markers:BJ05	markers	0
drop:BJ06	cash	0
drop_over_short:BJ06	cash	0
markers:BJ06	markers	0
tray:OLD	chips	0
players:OLD	chips	0
banker:OLD	chips	0
over_short:OLD	chips	0
drop:OLD	cash	0
drop_over_short:OLD	cash	0
markers:OLD	markers	0
cage	chips	42555050
banker:BJ06	chips	-200
players:BJ06	chips	-100
over_short:BJ06	chips	300
tray:BJ06	chips	1000000
issued	chips	-49990000
markers:BJ01	markers	0
cage_cash	cash	1284950
cage_markers	markers	25000
patrons_cash	cash	-1294950
patrons_credit	markers	-25000
over_short:BJ01	chips	-771250
players:BJ05	chips	4000
tray:BJ05	chips	998000
players:BJ03	chips	-3000
tray:BJ03	chips	1001000
players:BJ01	chips	2025250
tray:BJ01	chips	1001000
players	chips	179950
drop:BJ01	cash	0
drop_over_short:BJ01	cash	10000
players:BJ02	chips	1000
over_short:BJ02	chips	-1000
tray:BJ02	chips	1000000
over_short:BJ03	chips	2000
players:BJ04	chips	-1000
over_short:BJ04	chips	1000
tray:BJ04	chips	1000000
over_short:BJ05	chips	-2000
\.

COPY public.ledger_entry (id, kind, posted_at, day, period, subject, corrects, memo) FROM stdin;
01a2b7cb-222f-7474-a821-6b2d337adc93	issue	2026-12-27 13:57:52.812663+00	2026-12-23	\N	01a2b7cb-222d-7b37-bc79-0c4b2235fdaf	\N	
01a2b7cb-223d-782a-8f88-3ab89c24b809	issue	2026-12-27 13:57:52.827511+00	2026-12-23	\N	01a2b7cb-223c-787d-88a3-43bd6eb7e743	\N	
01a2b7cb-2255-7238-824b-4cff9da0881d	issue_reversed	2026-12-27 13:57:52.849742+00	2026-12-23	\N	01a2b7cb-223c-787d-88a3-43bd6eb7e743	\N	entered twice
01a2b7cb-2264-7fa0-b9c1-d96ac641946e	withdrawal	2026-12-27 13:57:52.866904+00	2026-12-23	\N	01a2b7cb-2264-7000-881f-1a4b61a6a052	\N	
01a2b7cb-2274-74c4-af4c-d876e0cb9e28	withdrawal	2026-12-27 13:57:52.882092+00	2026-12-23	\N	01a2b7cb-2273-7403-89bd-21e012be99a0	\N	
01a2b7cb-2286-71b3-a7a6-192e02715f1d	withdrawal_reversed	2026-12-27 13:57:52.898593+00	2026-12-23	\N	01a2b7cb-2273-7403-89bd-21e012be99a0	\N	entered twice
01a2b7cb-2294-7f9d-970e-a559d94df3d4	purchase	2026-12-27 13:57:52.9149+00	2026-12-23	\N	01a2b7cb-2293-7f6c-84c8-413160f30e1d	\N	
01a2b7cb-22a1-79bb-8391-27bcdfcc81b9	purchase	2026-12-27 13:57:52.927515+00	2026-12-23	\N	01a2b7cb-22a0-799b-8777-d92d099eb73d	\N	
01a2b7cb-22af-71b9-b123-6aad2c6d366b	purchase_reversed	2026-12-27 13:57:52.940876+00	2026-12-23	\N	01a2b7cb-22a0-799b-8777-d92d099eb73d	\N	entered twice
01a2b7cb-22b8-7e24-85a0-4094268a0b2d	redemption	2026-12-27 13:57:52.951428+00	2026-12-23	\N	01a2b7cb-22b8-72ff-8517-e4f6a25746bb	\N	
01a2b7cb-22c3-710f-96c0-2b30638511fc	redemption	2026-12-27 13:57:52.961298+00	2026-12-23	\N	01a2b7cb-22c2-755d-8db9-527f59776684	\N	
01a2b7cb-22cf-769a-95e5-27ab53f8df9e	redemption_reversed	2026-12-27 13:57:52.972509+00	2026-12-23	\N	01a2b7cb-22c2-755d-8db9-527f59776684	\N	entered twice
01a2b7cb-22e6-79cf-9edc-788415006b74	opener	2026-12-27 13:57:52.985894+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	\N	
01a2b7cb-22fc-7937-9a80-a6d68f64d8d9	opener_corrected	2026-12-27 13:57:53.019256+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	\N	the ones were left out
01a2b7cb-232b-745e-b7aa-94d5ecfe4128	buy_in	2026-12-27 13:57:53.066065+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-232a-742d-814f-880b235757f8	\N	
01a2b7cb-2334-7034-8a7d-a930b7b1bf6b	buy_in	2026-12-27 13:57:53.074929+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2333-7169-ba04-75d2e8fb95a4	\N	
01a2b7cb-233e-7e66-8540-2a68542a7285	buy_in_reversed	2026-12-27 13:57:53.08429+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2333-7169-ba04-75d2e8fb95a4	\N	entered twice
01a2b7cb-234a-7ec7-877f-7b7bc6a72b5d	buy_in	2026-12-27 13:57:53.0947+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-234a-7335-9278-69b3b4f8c909	\N	
01a2b7cb-235d-7c3a-93c9-aff600c3d62f	repayment	2026-12-27 13:57:53.112618+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-235c-7549-a5f8-eb13228da43e	\N	
01a2b7cb-236f-7363-a145-8c79b8800c23	repayment	2026-12-27 13:57:53.130223+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-236d-7cfc-b7a0-2610840dd6d5	\N	
01a2b7cb-237c-79bb-83ea-64b717add5ee	repayment_reversed	2026-12-27 13:57:53.143684+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-236d-7cfc-b7a0-2610840dd6d5	\N	entered twice
01a2b7cb-23bb-740f-bf92-e175433afbce	fill	2026-12-27 13:57:53.206786+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2387-7a43-aaec-1011c5b6b121	\N	Slip 1
01a2b7cb-23f5-716a-b81a-1623fd8dffb0	credit	2026-12-27 13:57:53.264773+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff	\N	Slip 2
01a2b7cb-2413-7a13-a310-c3546405a7eb	credit_voided	2026-12-27 13:57:53.295792+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff	\N	Slip 2: the wrong table
01a2b7cb-241f-7758-9cb9-02e3ea22d9d5	round	2026-12-27 13:57:53.310079+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-241e-76b7-a112-fc818167faf2	\N	
01a2b7cb-241f-7e9b-a8f6-74ce33fa54e0	round	2026-12-27 13:57:53.310079+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-241f-79a5-807d-b8e79e8b1ecc	\N	
01a2b7cb-2420-7334-86b1-c682814fdb12	round	2026-12-27 13:57:53.310079+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2420-7040-89f6-b8a83646bcd1	\N	
01a2b7cb-2420-78ef-a6cd-72e84f844ce8	round	2026-12-27 13:57:53.310079+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2420-745d-8234-38c1d59b23be	\N	
01a2b7cb-2420-7ceb-b190-d920a5e88db7	round	2026-12-27 13:57:53.310079+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2420-7a20-9758-d605ce63c10b	\N	
01a2b7cb-2421-710e-845f-1e319e94b315	round	2026-12-27 13:57:53.310079+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2420-7e22-9e33-2d1650364e1d	\N	
01a2b7cb-2421-742c-b65c-eae2fe724443	round	2026-12-27 13:57:53.310079+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2421-7203-9d25-5597c67ecd14	\N	
01a2b7cb-2421-7fb3-9197-8df6105e2559	round	2026-12-27 13:57:53.310079+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2421-7b9d-ab9f-45596d12e278	\N	
01a2b7cb-2422-742d-bb79-525371b827ab	round	2026-12-27 13:57:53.310079+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2422-70c6-83a2-e75f08a9558e	\N	
01a2b7cb-2422-7744-a2d9-59036dd70672	round	2026-12-27 13:57:53.310079+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2422-7526-866c-cb736a0462e5	\N	
01a2b7cb-2438-7c2b-9784-9650066c33a2	round	2026-12-27 13:57:53.336303+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2438-76dc-91a1-200cc8cdd905	\N	
01a2b7cb-244f-7d9f-819a-83feedc2a395	make_good	2026-12-27 13:57:53.352776+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-244c-7cfe-abc4-9cf87334e2ba	\N	
01a2b7cb-2461-7187-9117-5d9e9fbaccf3	make_good_reversed	2026-12-27 13:57:53.3706+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-244c-7cfe-abc4-9cf87334e2ba	\N	entered twice
01a2b7cb-2474-7748-bd83-d5f70732378f	make_good	2026-12-27 13:57:53.391638+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2472-76c2-8a56-c7462240dfc8	\N	
01a2b7cb-247a-7812-a4c0-9446f5a81c88	round	2026-12-27 13:57:53.40201+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-247a-72a2-bf64-eaea3c49cdd4	\N	
01a2b7cb-2487-7351-b86b-404639bf7dbd	round_corrected	2026-12-27 13:57:53.410985+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-247a-72a2-bf64-eaea3c49cdd4	\N	card exposed
01a2b7cb-2491-7454-863f-aa50cd0f427d	round	2026-12-27 13:57:53.424923+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2491-7109-80b6-2a1b5072e0b5	\N	
01a2b7cb-2499-78d1-a3f9-19900911075b	round_corrected	2026-12-27 13:57:53.432263+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2491-7109-80b6-2a1b5072e0b5	\N	misdeal
01a2b7cb-24a2-73b3-a2c2-0e5e64f23fee	round	2026-12-27 13:57:53.441757+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-24a1-7f13-83fd-bb9cfdf43586	\N	
01a2b7cb-24aa-75f5-a054-ab5a2dcd0ab1	round_corrected	2026-12-27 13:57:53.449134+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-24a1-7f13-83fd-bb9cfdf43586	\N	a card was misread
01a2b7cb-24aa-7818-821b-8c6706cf52df	round	2026-12-27 13:57:53.449134+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-24aa-7099-b23d-93aa4b4e36f1	\N	
01a2b7cb-24cc-7dd3-af00-0717f337feed	round	2026-12-27 13:57:53.484277+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-24bc-7daf-9978-22cfe0c93dac	\N	
01a2b7cb-24d3-7a89-9c0b-4a0ddc4caf5d	round	2026-12-27 13:57:53.491075+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-24d3-7300-ba7f-56c3fa37ec67	\N	
01a2b7cb-2503-7132-a8c5-bbba246897ff	closer	2026-12-27 13:57:53.532979+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	\N	
01a2b7cb-2521-799d-b692-906944dd7c4f	closer_corrected	2026-12-27 13:57:53.567388+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	\N	a chip was missed
01a2b7cb-2525-73d6-ba92-7cc7bb063e49	opener_rebooked	2026-12-27 13:57:53.567388+00	2026-12-23	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	\N	\N	a chip was missed
01a2b7cb-2526-7271-96b4-9ccc71335dcc	opener_corrected	2026-12-27 13:57:53.567388+00	2026-12-23	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	\N	\N	a chip was missed
01a2b7cb-2553-7704-90db-3b3589e2ffc7	round	2026-12-27 13:57:53.608783+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2553-7296-a556-366bf632fb02	\N	
01a2b7cb-25a5-711b-a436-94ef5ca4e37a	round	2026-12-27 13:57:53.689998+00	2026-12-23	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	01a2b7cb-25a4-7a8d-ac02-489f349246c4	\N	
01a2b7cb-25d6-7933-a227-d16895cb8da5	closer	2026-12-27 13:57:53.745027+00	2026-12-23	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	\N	\N	
01a2b7cb-2610-75eb-8fff-f453246578b5	count	2026-12-27 13:57:53.802935+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	\N	
01a2b7cb-262e-72b9-976d-00b1835bc898	count_reversed	2026-12-27 13:57:53.834341+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	\N	the wrong box
01a2b7cb-2668-70af-ac97-ae985b1660dc	count	2026-12-27 13:57:53.890447+00	2026-12-23	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	\N	
01a2b7cb-26fb-7af5-8234-5576a579bfd7	closer_corrected	2026-12-27 13:57:54.040842+00	2026-12-27	\N	\N	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	found on the recount
01a2b7cb-2716-77e3-8fbd-e0758296ef8b	opener	2026-12-27 13:57:54.059985+00	2026-12-25	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	\N	\N	
01a2b7cb-272b-71cc-9ce4-86d7df5cf02e	round	2026-12-27 13:57:54.090536+00	2026-12-25	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	01a2b7cb-272a-7b13-ae6b-5ecaa190703c	\N	
01a2b7cb-273a-71d6-9512-da475b1ea2c0	closer	2026-12-27 13:57:54.102332+00	2026-12-25	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	\N	\N	
01a2b7cb-2770-7773-b8e9-f168304d9cc9	opener	2026-12-27 13:57:54.153876+00	2026-12-25	01a2b7cb-276d-75fe-97b3-2c494c25084c	\N	\N	
01a2b7cb-2783-7f84-9336-06a865e32f63	round	2026-12-27 13:57:54.179579+00	2026-12-25	01a2b7cb-276d-75fe-97b3-2c494c25084c	01a2b7cb-2783-7b3f-bf70-1e967c3a8ae3	\N	
01a2b7cb-2791-794e-8ce2-e623baad3bc8	closer	2026-12-27 13:57:54.189965+00	2026-12-25	01a2b7cb-276d-75fe-97b3-2c494c25084c	\N	\N	
01a2b7cb-27cc-7f09-b0f0-a1b3ddede523	opener	2026-12-27 13:57:54.243441+00	2026-12-25	01a2b7cb-27c8-78ce-9bad-0f57b129259b	\N	\N	
01a2b7cb-27e7-73f3-a07b-565edc726b09	round	2026-12-27 13:57:54.278817+00	2026-12-25	01a2b7cb-27c8-78ce-9bad-0f57b129259b	01a2b7cb-27e6-7faf-9a35-83fec7273a2e	\N	
01a2b7cb-27fb-7f2b-9eaf-e32c581dda1c	closer	2026-12-27 13:57:54.2946+00	2026-12-25	01a2b7cb-27c8-78ce-9bad-0f57b129259b	\N	\N	
01a2b7cb-2844-757d-89c7-76e24c35551f	opener	2026-12-27 13:57:54.362304+00	2026-12-25	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	\N	\N	
01a2b7cb-2862-7116-bd34-39c3d50ba02d	round	2026-12-27 13:57:54.401517+00	2026-12-25	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	01a2b7cb-2861-7ab8-88e1-e298be3c7242	\N	
01a2b7cb-2869-7fad-b155-eb8fff1e32a5	round	2026-12-27 13:57:54.409486+00	2026-12-25	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	01a2b7cb-2869-7a37-b0bc-902d732e8d54	\N	
01a2b7cb-287d-7887-b50a-720acd8a3f2e	closer	2026-12-27 13:57:54.424937+00	2026-12-25	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	\N	\N	
01a2b7cb-28c7-7751-996e-d00bf596f879	opener	2026-12-27 13:57:54.496622+00	2026-12-25	01a2b7cb-28c4-7401-ac22-0969de579867	\N	\N	
01a2b7cb-28da-703b-947f-048a11ae75f3	round	2026-12-27 13:57:54.52164+00	2026-12-25	01a2b7cb-28c4-7401-ac22-0969de579867	01a2b7cb-28d9-7c27-a800-6044fe503a0d	\N	
01a2b7cb-28df-7fc6-b2ae-00c0bba9a9d3	round	2026-12-27 13:57:54.527512+00	2026-12-25	01a2b7cb-28c4-7401-ac22-0969de579867	01a2b7cb-28df-7a1a-aa21-5e05e22b31f4	\N	
01a2b7cb-28ef-70cb-991b-2b1b49bd151a	closer	2026-12-27 13:57:54.539405+00	2026-12-25	01a2b7cb-28c4-7401-ac22-0969de579867	\N	\N	
01a2b7cb-2905-7d11-9e3b-1aff988ab464	marker_to_cage	2026-12-27 13:57:54.56325+00	2026-12-27	\N	01a2b7cb-2349-7346-87e4-8bd6fc6c46f5	\N	
01a2b7cb-2919-71c9-a957-10343a36180c	repayment	2026-12-27 13:57:54.576051+00	2026-12-25	\N	01a2b7cb-2918-71eb-9efe-649d5ca3968d	\N	
01a2b7cb-292d-756e-81b7-fd67a1bee611	opener	2026-12-27 13:57:54.595156+00	2026-12-27	01a2b7cb-2928-7aca-83c7-2bede9d2f5c9	\N	\N	
01a2b7cb-2998-7966-b4ac-3aed2864677f	round	2026-12-27 13:57:54.712084+00	2026-12-27	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-2998-73f2-bbea-3bd30b783ec5	\N	
01a2b7cb-2a09-7f42-8d9c-5dc0a098963c	round	2026-12-27 13:57:54.82177+00	2026-12-27	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-29c7-7b2e-a165-0fd9e51362dd	\N	
01a2b7cb-2a29-74ed-86e1-19cc20a9f4fd	round	2026-12-27 13:57:54.85289+00	2026-12-27	01a2b7cb-297b-783f-8d98-df845c57fb2a	01a2b7cb-2a27-764d-9611-677eca6ca7f0	\N	
01a2b7cb-2a31-7fe4-bd87-012333b2ae64	round	2026-12-27 13:57:54.865552+00	2026-12-27	01a2b7cb-2928-7aca-83c7-2bede9d2f5c9	01a2b7cb-2a31-7b3e-8de1-d9507e763754	\N	
\.

COPY public.ledger_transfer (line, cents, purpose, party, entry_id, source_id, target_id) FROM stdin;
1	50000000	issue	\N	01a2b7cb-222f-7474-a821-6b2d337adc93	issued	cage
1	50000000	issue	\N	01a2b7cb-223d-782a-8f88-3ab89c24b809	issued	cage
1	50000000	issue	\N	01a2b7cb-2255-7238-824b-4cff9da0881d	cage	issued
1	10000	issue	\N	01a2b7cb-2264-7fa0-b9c1-d96ac641946e	cage	issued
1	10000	issue	\N	01a2b7cb-2274-74c4-af4c-d876e0cb9e28	cage	issued
1	10000	issue	\N	01a2b7cb-2286-71b3-a7a6-192e02715f1d	issued	cage
1	300000	purchase	\N	01a2b7cb-2294-7f9d-970e-a559d94df3d4	cage	players
2	300000	purchase	\N	01a2b7cb-2294-7f9d-970e-a559d94df3d4	patrons_cash	cage_cash
1	300000	purchase	\N	01a2b7cb-22a1-79bb-8391-27bcdfcc81b9	cage	players
2	300000	purchase	\N	01a2b7cb-22a1-79bb-8391-27bcdfcc81b9	patrons_cash	cage_cash
1	300000	purchase	\N	01a2b7cb-22af-71b9-b123-6aad2c6d366b	players	cage
2	300000	purchase	\N	01a2b7cb-22af-71b9-b123-6aad2c6d366b	cage_cash	patrons_cash
1	120050	redemption	\N	01a2b7cb-22b8-7e24-85a0-4094268a0b2d	players	cage
2	120050	redemption	\N	01a2b7cb-22b8-7e24-85a0-4094268a0b2d	cage_cash	patrons_cash
1	120050	redemption	\N	01a2b7cb-22c3-710f-96c0-2b30638511fc	players	cage
2	120050	redemption	\N	01a2b7cb-22c3-710f-96c0-2b30638511fc	cage_cash	patrons_cash
1	120050	redemption	\N	01a2b7cb-22cf-769a-95e5-27ab53f8df9e	cage	players
2	120050	redemption	\N	01a2b7cb-22cf-769a-95e5-27ab53f8df9e	patrons_cash	cage_cash
1	1000000	opener	\N	01a2b7cb-22e6-79cf-9edc-788415006b74	cage	tray:BJ01
1	5000	opener	\N	01a2b7cb-22fc-7937-9a80-a6d68f64d8d9	cage	tray:BJ01
1	1100000	buy_in	\N	01a2b7cb-232b-745e-b7aa-94d5ecfe4128	tray:BJ01	players:BJ01
2	1100000	buy_in	\N	01a2b7cb-232b-745e-b7aa-94d5ecfe4128	patrons_cash	drop:BJ01
1	10000	buy_in	\N	01a2b7cb-2334-7034-8a7d-a930b7b1bf6b	tray:BJ01	players:BJ01
2	10000	buy_in	\N	01a2b7cb-2334-7034-8a7d-a930b7b1bf6b	patrons_cash	drop:BJ01
1	10000	buy_in	\N	01a2b7cb-233e-7e66-8540-2a68542a7285	players:BJ01	tray:BJ01
2	10000	buy_in	\N	01a2b7cb-233e-7e66-8540-2a68542a7285	drop:BJ01	patrons_cash
1	50000	buy_in	\N	01a2b7cb-234a-7ec7-877f-7b7bc6a72b5d	tray:BJ01	players:BJ01
2	50000	buy_in	\N	01a2b7cb-234a-7ec7-877f-7b7bc6a72b5d	patrons_credit	markers:BJ01
1	10000	repayment	\N	01a2b7cb-235d-7c3a-93c9-aff600c3d62f	players:BJ01	tray:BJ01
2	10000	repayment	\N	01a2b7cb-235d-7c3a-93c9-aff600c3d62f	markers:BJ01	patrons_credit
1	5000	repayment	\N	01a2b7cb-236f-7363-a145-8c79b8800c23	patrons_cash	drop:BJ01
2	5000	repayment	\N	01a2b7cb-236f-7363-a145-8c79b8800c23	markers:BJ01	patrons_credit
1	5000	repayment	\N	01a2b7cb-237c-79bb-83ea-64b717add5ee	drop:BJ01	patrons_cash
2	5000	repayment	\N	01a2b7cb-237c-79bb-83ea-64b717add5ee	patrons_credit	markers:BJ01
1	1250000	fill	\N	01a2b7cb-23bb-740f-bf92-e175433afbce	cage	tray:BJ01
1	100000	credit	\N	01a2b7cb-23f5-716a-b81a-1623fd8dffb0	tray:BJ01	cage
1	100000	credit	\N	01a2b7cb-2413-7a13-a310-c3546405a7eb	cage	tray:BJ01
1	97750	due	1	01a2b7cb-241f-7758-9cb9-02e3ea22d9d5	tray:BJ01	players:BJ01
1	7500	due	1	01a2b7cb-241f-7e9b-a8f6-74ce33fa54e0	tray:BJ01	players:BJ01
1	1000	due	1	01a2b7cb-2420-7334-86b1-c682814fdb12	tray:BJ01	players:BJ01
2	1000	due	2	01a2b7cb-2420-7334-86b1-c682814fdb12	players:BJ01	tray:BJ01
1	600000	due	1	01a2b7cb-2420-78ef-a6cd-72e84f844ce8	tray:BJ01	players:BJ01
2	50000	mispay	1	01a2b7cb-2420-78ef-a6cd-72e84f844ce8	tray:BJ01	players:BJ01
1	2500	due	1	01a2b7cb-2420-7ceb-b190-d920a5e88db7	players:BJ01	tray:BJ01
1	1000	due	1	01a2b7cb-2421-710e-845f-1e319e94b315	tray:BJ01	players:BJ01
1	1000	due	1	01a2b7cb-2421-742c-b65c-eae2fe724443	tray:BJ01	players:BJ01
1	1000	due	1	01a2b7cb-2421-7fb3-9197-8df6105e2559	players:BJ01	tray:BJ01
1	1000	due	1	01a2b7cb-2422-742d-bb79-525371b827ab	players:BJ01	tray:BJ01
1	1000	due	1	01a2b7cb-2422-7744-a2d9-59036dd70672	tray:BJ01	players:BJ01
1	2000	due	1	01a2b7cb-2438-7c2b-9784-9650066c33a2	tray:BJ01	players:BJ01
2	500	mispay	1	01a2b7cb-2438-7c2b-9784-9650066c33a2	players:BJ01	tray:BJ01
1	500	mispay	1	01a2b7cb-244f-7d9f-819a-83feedc2a395	tray:BJ01	players:BJ01
1	500	mispay	1	01a2b7cb-2461-7187-9117-5d9e9fbaccf3	players:BJ01	tray:BJ01
1	500	mispay	1	01a2b7cb-2474-7748-bd83-d5f70732378f	tray:BJ01	players:BJ01
1	1000	due	1	01a2b7cb-247a-7812-a4c0-9446f5a81c88	players:BJ01	tray:BJ01
2	2000	mispay	1	01a2b7cb-247a-7812-a4c0-9446f5a81c88	tray:BJ01	players:BJ01
1	2000	ruling	1	01a2b7cb-2487-7351-b86b-404639bf7dbd	tray:BJ01	players:BJ01
2	2000	mispay	1	01a2b7cb-2487-7351-b86b-404639bf7dbd	players:BJ01	tray:BJ01
1	1000	due	1	01a2b7cb-2491-7454-863f-aa50cd0f427d	tray:BJ01	players:BJ01
1	1000	due	1	01a2b7cb-2499-78d1-a3f9-19900911075b	players:BJ01	tray:BJ01
1	1000	due	1	01a2b7cb-24a2-73b3-a2c2-0e5e64f23fee	players:BJ01	tray:BJ01
1	1000	due	1	01a2b7cb-24aa-75f5-a054-ab5a2dcd0ab1	tray:BJ01	players:BJ01
1	1000	due	1	01a2b7cb-24aa-7818-821b-8c6706cf52df	tray:BJ01	players:BJ01
1	1000	due	1	01a2b7cb-24cc-7dd3-af00-0717f337feed	tray:BJ01	players:BJ01
1	1000	due	1	01a2b7cb-24d3-7a89-9c0b-4a0ddc4caf5d	players:BJ01	tray:BJ01
1	742750	closer_difference	\N	01a2b7cb-2503-7132-a8c5-bbba246897ff	over_short:BJ01	tray:BJ01
1	10000	closer_difference	\N	01a2b7cb-2521-799d-b692-906944dd7c4f	over_short:BJ01	tray:BJ01
1	10000	opener_difference	\N	01a2b7cb-2525-73d6-ba92-7cc7bb063e49	tray:BJ01	over_short:BJ01
1	10000	opener_difference	\N	01a2b7cb-2526-7271-96b4-9ccc71335dcc	over_short:BJ01	tray:BJ01
1	1000	due	1	01a2b7cb-2553-7704-90db-3b3589e2ffc7	over_short:BJ01	players:BJ01
1	2500	due	1	01a2b7cb-25a5-711b-a436-94ef5ca4e37a	tray:BJ01	players:BJ01
2	125000	mispay	4	01a2b7cb-25a5-711b-a436-94ef5ca4e37a	tray:BJ01	players:BJ01
1	2500	closer_difference	\N	01a2b7cb-25d6-7933-a227-d16895cb8da5	tray:BJ01	over_short:BJ01
1	1100000	count	\N	01a2b7cb-2610-75eb-8fff-f453246578b5	drop:BJ01	cage_cash
1	1100000	count	\N	01a2b7cb-262e-72b9-976d-00b1835bc898	cage_cash	drop:BJ01
1	10000	count_difference	\N	01a2b7cb-2668-70af-ac97-ae985b1660dc	drop:BJ01	drop_over_short:BJ01
2	1090000	count	\N	01a2b7cb-2668-70af-ac97-ae985b1660dc	drop:BJ01	cage_cash
1	10000	closer_difference	\N	01a2b7cb-26fb-7af5-8234-5576a579bfd7	over_short:BJ01	tray:BJ01
1	1000000	opener	\N	01a2b7cb-2716-77e3-8fbd-e0758296ef8b	cage	tray:BJ02
1	1000	due	1	01a2b7cb-272b-71cc-9ce4-86d7df5cf02e	tray:BJ02	players:BJ02
1	1000	closer_difference	\N	01a2b7cb-273a-71d6-9512-da475b1ea2c0	over_short:BJ02	tray:BJ02
1	1000000	opener	\N	01a2b7cb-2770-7773-b8e9-f168304d9cc9	cage	tray:BJ03
1	2000	due	1	01a2b7cb-2783-7f84-9336-06a865e32f63	players:BJ03	tray:BJ03
1	2000	closer_difference	\N	01a2b7cb-2791-794e-8ce2-e623baad3bc8	tray:BJ03	over_short:BJ03
1	1000000	opener	\N	01a2b7cb-27cc-7f09-b0f0-a1b3ddede523	cage	tray:BJ04
1	1000	due	1	01a2b7cb-27e7-73f3-a07b-565edc726b09	players:BJ04	tray:BJ04
1	1000000	opener	\N	01a2b7cb-2844-757d-89c7-76e24c35551f	cage	tray:BJ05
1	3000	due	1	01a2b7cb-2862-7116-bd34-39c3d50ba02d	tray:BJ05	players:BJ05
1	1000000	opener	\N	01a2b7cb-28c7-7751-996e-d00bf596f879	cage	tray:BJ06
1	1000	due	1	01a2b7cb-28da-703b-947f-048a11ae75f3	banker:BJ06	players:BJ06
2	50	fee	1	01a2b7cb-28da-703b-947f-048a11ae75f3	players:BJ06	tray:BJ06
3	100	fee	7	01a2b7cb-28da-703b-947f-048a11ae75f3	banker:BJ06	tray:BJ06
1	1000	due	1	01a2b7cb-28df-7fc6-b2ae-00c0bba9a9d3	players:BJ06	banker:BJ06
2	50	fee	1	01a2b7cb-28df-7fc6-b2ae-00c0bba9a9d3	players:BJ06	tray:BJ06
3	100	fee	7	01a2b7cb-28df-7fc6-b2ae-00c0bba9a9d3	banker:BJ06	tray:BJ06
1	15000	repayment	\N	01a2b7cb-2919-71c9-a957-10343a36180c	patrons_cash	cage_cash
2	15000	repayment	\N	01a2b7cb-2919-71c9-a957-10343a36180c	cage_markers	patrons_credit
1	1000	due	1	01a2b7cb-2a31-7fe4-bd87-012333b2ae64	players:BJ01	tray:BJ01
1	1000	closer_difference	\N	01a2b7cb-27fb-7f2b-9eaf-e32c581dda1c	tray:BJ04	over_short:BJ04
1	1000	due	1	01a2b7cb-2869-7fad-b155-eb8fff1e32a5	players:BJ05	tray:BJ05
1	2000	closer_difference	\N	01a2b7cb-287d-7887-b50a-720acd8a3f2e	over_short:BJ05	tray:BJ05
1	300	closer_difference	\N	01a2b7cb-28ef-70cb-991b-2b1b49bd151a	tray:BJ06	over_short:BJ06
1	40000	to_cage	\N	01a2b7cb-2905-7d11-9e3b-1aff988ab464	markers:BJ01	cage_markers
1	10000	opener_difference	\N	01a2b7cb-292d-756e-81b7-fd67a1bee611	over_short:BJ01	tray:BJ01
1	1000	due	1	01a2b7cb-2998-7966-b4ac-3aed2864677f	tray:BJ05	players:BJ05
1	1000	due	2	01a2b7cb-2a09-7f42-8d9c-5dc0a098963c	tray:BJ05	players:BJ05
1	1000	due	1	01a2b7cb-2a29-74ed-86e1-19cc20a9f4fd	players:BJ03	tray:BJ03
\.

COPY public.staff_account (id, password, last_login, name, badge, role, is_active, created_at) FROM stdin;
1	!j8Rmjjx1WxggNhgVMuq3XIAOyMLZ9OcN0Jmr9Rp1	\N	admin	admin	admin	t	2026-12-27 13:57:44.647986+00
3	scrypt$16384$tk6B6naFlD8xR5O5gf6hOi$8$5$qmHF635OjRwhVm4/Cu/QMkisVrnIlal8sXbH2cXVshaaHM48hEZJooAHyA60fubvQgLWuqdaNpLPdDFCV8Zj2g==	\N	pit	B-pit	pit	t	2026-12-27 13:57:49.555003+00
4	scrypt$16384$yg5Z0GvEj0axEY5STXVIQJ$8$5$/HA+c16MclyGa69LWHVGiA4Z1VpO6kQQQN5dv6eXuyRi/czIsGdZs4wH9cuucJVOksBkaEgReYUQmbkRRtY9lg==	\N	dealer	B-dealer	dealer	t	2026-12-27 13:57:49.88816+00
5	scrypt$16384$P2n90g1F96bQ7hWMeIQBoE$8$5$5oEWBXUGPMxnnYfYgv1Gj37YfIlzcrxV/i3btnjhGyV5JtIkMDCv0soryCFeIjo3cca8LGvgYuCtBeFYtpcy0g==	\N	cage	B-cage	cage	t	2026-12-27 13:57:50.217628+00
6	scrypt$16384$sVja3TuR4bXPuqsuxrbKXC$8$5$Ebr3ySEkKj0RXIgkD9Aybvbs+Jfgsx/Z5YXfW/bCQ/sGeW1iS60ySMvqnJdj1nrtzBnz2D+Kais9E/fode7Jzg==	\N	security	B-security	security	t	2026-12-27 13:57:50.625253+00
7	scrypt$16384$IIDMRmwkRNCbBleVZlqELj$8$5$WR9m3+qeUNeXq0X3Hhut9dWepjoL/tQzmUXO7o5Wg1pDm4RXI5HI8QmSPBkcC1muKRXlEm0gfFQHI7klJRtW1Q==	\N	counter	B-counter	count	t	2026-12-27 13:57:50.963729+00
8	scrypt$16384$GMke5Ae4IZasq9yFf1u6vq$8$5$z9UH8WgEhijHK3yYHvQDyKmj16v0fcQYxoUknoFLFi3nkbPRpnziJu4c7ETeMEqEOzL11CTOefIgj0iao989tg==	\N	recounter	B-recounter	count	t	2026-12-27 13:57:51.336693+00
9	!FkV46LuKVws61ApJ8olTNt1q2vv1Kx06gO3G4Fyn	\N	shoe	B-shoe	device	t	2026-12-27 13:57:51.373073+00
10	scrypt$16384$gVal02HDV15k9niCGsEW6b$8$5$dvYSZrYuex7q+nRXEfPRA/S/Sb7EJ+OuuPjM044CjmjTk3YEVZoTlY+nmy6WRJ5xAdIX/NiFK2lQ6dz8yEkivQ==	\N	leaver	leaver	pit	f	2026-12-27 13:57:51.633106+00
2	scrypt$16384$UjIRT3bPjWvtZSHktxmeIa$8$5$Tj2YWG6mejZbRNVovwZ2XUyNhhkmLBpmQA7yvKmpdyAM2m64xub72XztXoG0YqNPkVr2Kcluew/qIpvN9h607g==	2026-12-27 13:57:52.222699+00	auditor	B-auditor	auditor	t	2026-12-27 13:57:49.214349+00
\.

COPY public.staff_apikey (id, digest, prefix, "table", created_at, revoked_at, account_id) FROM stdin;
01a2b7cb-024d-7328-a3f9-a81d4658c195	adc5e7c2a5b887591622675ee700a09a0cc892838174f4c8a4ed9dbbaaac0898	pb_be9f8c	\N	2026-12-27 13:57:44.65227+00	\N	1
01a2b7cb-143c-7ee9-be43-a1a7c6a76b4e	0b2ff5eeb8a7f6553a7a8be4d0dbbca93bc46856933ca941293f2c4afa143511	pb_8369df	\N	2026-12-27 13:57:49.243613+00	\N	2
01a2b7cb-1582-7e12-addb-4a5fee85e6ac	e3c20cfec34b307e10fff8bcdebd0aceca61e2ded68d4cd81a847faa1621413f	pb_7055ac	\N	2026-12-27 13:57:49.569855+00	\N	3
01a2b7cb-16cc-7a53-80e1-dcc3b3ed5711	3ffe2853da89ce006fad302eb2c0423a80e767789f6f7da5d87c9deb9119dc26	pb_7ed9ec	\N	2026-12-27 13:57:49.899682+00	\N	4
01a2b7cb-1825-7488-8970-78eb91b9b2ff	4f4e39c8e3154ccda1ef8c83fcd3a3034ab2898d186a6bc04202d23fd9fc0b1d	pb_ee6bb9	\N	2026-12-27 13:57:50.244282+00	\N	5
01a2b7cb-19b1-7d5b-8d3b-7bbf0b37f3a8	7f5d1e21fa35735ad2fbf15d54922c7a82c79b13c07f12597347a76d1e1de921	pb_63c705	\N	2026-12-27 13:57:50.640864+00	\N	6
01a2b7cb-1b0f-7490-81d0-073e214ce3c4	5970f40ef1cecb25ff6750d92545893cec7b90cfb3c80f32ad5015b0f0ceb425	pb_de7cf2	\N	2026-12-27 13:57:50.989902+00	\N	7
01a2b7cb-1c83-79fe-b7e3-2e5d3dc12506	9595b228955b9b10aead40d05c41a76f0ab8288951f72e7ec886e451211f0ba2	pb_a0537d	\N	2026-12-27 13:57:51.362184+00	\N	8
01a2b7cb-1c99-7341-a45c-d3b6df6e42f1	7f4f4123655d9831032f1079b166e9b57e8afe01b7a42a06840fd8f06fa74d6b	pb_a3f61c	\N	2026-12-27 13:57:51.384296+00	\N	9
01a2b7cb-1d9b-71b5-a728-28e897c45d96	8c4d67fa0c91f2adf77968ea39e321be97764b2d3b5600384fabe8d18aa9ad59	pb_3681fe	BJ01	2026-12-27 13:57:51.641293+00	2026-12-27 13:57:51.654274+00	10
\.

COPY public.staff_signin (id, at, name, address, purpose, outcome) FROM stdin;
1	2026-12-27 13:57:51.916501+00	auditor	\N	password_reset	accepted
2	2026-12-27 13:57:51.961657+00	auditor	127.0.0.1	sign_in	accepted
3	2026-12-27 13:57:52.257964+00	auditor	127.0.0.1	password_change	accepted
\.

COPY public.staff_throttle (subject, minute, count) FROM stdin;
\.

COPY public.tables_dealerturn (id, dealer, since, by, shift_id) FROM stdin;
01a2b7cb-22e0-7b68-bfef-60bd7209e9c6	D-114	2026-12-23 15:00:00+00	pit	01a2b7cb-22de-7d5f-b91b-cea31c586a9a
01a2b7cb-2431-73a8-8b6e-fabcc22eebb1	D-200	2026-12-23 18:00:00+00	pit	01a2b7cb-22de-7d5f-b91b-cea31c586a9a
01a2b7cb-2507-794b-96c5-ed153fb71292	D-114	2026-12-23 23:00:00+00	pit	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f
01a2b7cb-2711-780e-9ccb-fcf08ac5a486	D-300	2026-12-25 15:00:00+00	pit	01a2b7cb-2710-7313-8e92-1f89d09ac8a3
01a2b7cb-276e-74c5-9b5e-b9c26f0c3ef7	D-300	2026-12-25 15:00:00+00	pit	01a2b7cb-276d-75fe-97b3-2c494c25084c
01a2b7cb-27c9-7d88-b55f-3f52f36624c8	D-300	2026-12-25 15:00:00+00	pit	01a2b7cb-27c8-78ce-9bad-0f57b129259b
01a2b7cb-2841-7055-9d19-8a5ed464dfb3	D-300	2026-12-25 15:00:00+00	pit	01a2b7cb-283f-7fd3-a332-3c57b5ba263a
01a2b7cb-28c5-72ed-91e9-74adbb312147	D-300	2026-12-25 15:00:00+00	pit	01a2b7cb-28c4-7401-ac22-0969de579867
01a2b7cb-292a-714f-958c-bde19771452b	D-114	2026-12-27 13:57:54.595156+00	pit	01a2b7cb-2928-7aca-83c7-2bede9d2f5c9
01a2b7cb-2943-7ae1-a0ac-d7f7f2407a99	D-114	2026-12-27 13:57:54.621001+00	pit	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0
01a2b7cb-295b-77d5-b478-8c6c3920c5c6	D-114	2026-12-27 13:57:54.644963+00	pit	01a2b7cb-295a-70c6-9bbb-eac7a0d5db65
01a2b7cb-297c-7ee7-a5c2-801ffe703d4a	D-114	2026-12-27 13:57:54.678119+00	pit	01a2b7cb-297b-783f-8d98-df845c57fb2a
\.

COPY public.tables_draw (id, record, "position", card, sequence, status, secret, at, received_at, round_id, shoe_id, table_id) FROM stdin;
01a2b7cb-29d2-7677-8df4-025d0fd516cc	16	1	KS	1	placed	f	\N	2026-12-27 13:57:54.766347+00	01a2b7cb-29c7-7b2e-a165-0fd9e51362dd	01a2b7cb-29ab-7b86-8a8a-eef48165ddcf	5
01a2b7cb-29df-7366-85e2-80ec089be216	18	2	9H	2	placed	f	\N	2026-12-27 13:57:54.778+00	01a2b7cb-29c7-7b2e-a165-0fd9e51362dd	01a2b7cb-29ab-7b86-8a8a-eef48165ddcf	5
01a2b7cb-29ed-7c81-8958-096aeb72db88	20	3	KD	3	placed	f	\N	2026-12-27 13:57:54.792822+00	01a2b7cb-29c7-7b2e-a165-0fd9e51362dd	01a2b7cb-29ab-7b86-8a8a-eef48165ddcf	5
01a2b7cb-29fb-7e9a-9f40-d5790a0c5973	22	4	8C	4	placed	f	\N	2026-12-27 13:57:54.807106+00	01a2b7cb-29c7-7b2e-a165-0fd9e51362dd	01a2b7cb-29ab-7b86-8a8a-eef48165ddcf	5
01a2b7cb-2a14-7295-a021-b6960c3eb295	25	\N	AH	5	waiting	t	\N	2026-12-27 13:57:54.833487+00	\N	01a2b7cb-29ab-7b86-8a8a-eef48165ddcf	5
01a2b7cb-2a1b-7dbc-af90-d51ef443f141	11	\N	5D	\N	unplaced	f	\N	2026-12-27 13:57:54.843665+00	\N	01a2b7cb-29bc-7a6e-84a6-29ef7eb13b27	3
\.

COPY public.tables_dropcount (id, cash, by, badge, at, reference, struck, shift_id) FROM stdin;
01a2b7cb-25f2-7783-aad1-06d3c036bbe3	1100000	counter	B-counter	2026-12-27 13:57:53.775457+00	\N	t	01a2b7cb-22de-7d5f-b91b-cea31c586a9a
01a2b7cb-260f-7630-b1d2-50edf07fd922	1100000	recounter	B-recounter	2026-12-27 13:57:53.802935+00	\N	t	01a2b7cb-22de-7d5f-b91b-cea31c586a9a
01a2b7cb-264e-791f-bacb-86de860e1edc	1090000	counter	B-counter	2026-12-27 13:57:53.865337+00	\N	f	01a2b7cb-22de-7d5f-b91b-cea31c586a9a
01a2b7cb-2667-7158-944f-b1db7c36630a	1090000	recounter	B-recounter	2026-12-27 13:57:53.890447+00	\N	f	01a2b7cb-22de-7d5f-b91b-cea31c586a9a
01a2b7cb-268a-7e41-b712-d6bec8faecf1	0	counter	B-counter	2026-12-27 13:57:53.92585+00	\N	f	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f
01a2b7cb-26a0-7db9-8116-8c12667fa62f	0	recounter	B-recounter	2026-12-27 13:57:53.947573+00	\N	f	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f
01a2b7cb-274e-7117-afaa-a723e855efa9	0	counter	B-counter	2026-12-27 13:57:54.122914+00	\N	f	01a2b7cb-2710-7313-8e92-1f89d09ac8a3
01a2b7cb-275c-74ec-8aaa-17fab7c97ba8	0	recounter	B-recounter	2026-12-27 13:57:54.137279+00	\N	f	01a2b7cb-2710-7313-8e92-1f89d09ac8a3
01a2b7cb-27a4-7af6-80fc-91695b5680d1	0	counter	B-counter	2026-12-27 13:57:54.209663+00	\N	f	01a2b7cb-276d-75fe-97b3-2c494c25084c
01a2b7cb-27b6-7e53-a921-625c284fd8eb	0	recounter	B-recounter	2026-12-27 13:57:54.227815+00	\N	f	01a2b7cb-276d-75fe-97b3-2c494c25084c
01a2b7cb-2819-7494-956e-2851d8d9656d	0	counter	B-counter	2026-12-27 13:57:54.321667+00	\N	f	01a2b7cb-27c8-78ce-9bad-0f57b129259b
01a2b7cb-282a-7fc8-982c-43b27c5cc7d4	0	recounter	B-recounter	2026-12-27 13:57:54.342512+00	\N	f	01a2b7cb-27c8-78ce-9bad-0f57b129259b
01a2b7cb-2897-7ce1-99a8-b58a35425a3b	0	counter	B-counter	2026-12-27 13:57:54.451096+00	\N	f	01a2b7cb-283f-7fd3-a332-3c57b5ba263a
01a2b7cb-28b6-7b86-8e7b-171d249ffabd	0	recounter	B-recounter	2026-12-27 13:57:54.483574+00	\N	f	01a2b7cb-283f-7fd3-a332-3c57b5ba263a
\.

COPY public.tables_exchange (id, kind, tender, amount, player, gaming_day, at, by, reference, reversed_at, reversed_by, reason, reversed_on, finding_id, marker_id, shift_id, table_id) FROM stdin;
01a2b7cb-222d-7b37-bc79-0c4b2235fdaf	issue	\N	50000000	\N	2026-12-23	2026-12-23 15:00:00+00	cage	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2b7cb-223c-787d-88a3-43bd6eb7e743	issue	\N	50000000	\N	2026-12-23	2026-12-23 15:00:00+00	cage	\N	2026-12-27 13:57:52.849742+00	cage	entered twice	2026-12-23	\N	\N	\N	\N
01a2b7cb-2264-7000-881f-1a4b61a6a052	withdrawal	\N	10000	\N	2026-12-23	2026-12-23 15:00:00+00	cage	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2b7cb-2273-7403-89bd-21e012be99a0	withdrawal	\N	10000	\N	2026-12-23	2026-12-23 15:00:00+00	cage	\N	2026-12-27 13:57:52.898593+00	cage	entered twice	2026-12-23	\N	\N	\N	\N
01a2b7cb-2293-7f6c-84c8-413160f30e1d	purchase	cash	300000	P-1	2026-12-23	2026-12-23 15:00:00+00	cage	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2b7cb-22a0-799b-8777-d92d099eb73d	purchase	cash	300000	P-1	2026-12-23	2026-12-23 15:00:00+00	cage	\N	2026-12-27 13:57:52.940876+00	cage	entered twice	2026-12-23	\N	\N	\N	\N
01a2b7cb-22b8-72ff-8517-e4f6a25746bb	redemption	chips	120050	P-2	2026-12-23	2026-12-23 15:00:00+00	cage	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2b7cb-22c2-755d-8db9-527f59776684	redemption	chips	120050	P-2	2026-12-23	2026-12-23 15:00:00+00	cage	\N	2026-12-27 13:57:52.972509+00	cage	entered twice	2026-12-23	\N	\N	\N	\N
01a2b7cb-232a-742d-814f-880b235757f8	buy_in	cash	1100000	P-1	2026-12-23	2026-12-23 16:00:00+00	pit	\N	\N	\N	\N	\N	\N	\N	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	1
01a2b7cb-2333-7169-ba04-75d2e8fb95a4	buy_in	cash	10000	\N	2026-12-23	2026-12-23 16:00:00+00	pit	\N	2026-12-27 13:57:53.08429+00	pit	entered twice	2026-12-23	\N	\N	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	1
01a2b7cb-234a-7335-9278-69b3b4f8c909	buy_in	marker	50000	P-2	2026-12-23	2026-12-23 16:00:00+00	pit	\N	\N	\N	\N	\N	\N	01a2b7cb-2349-7346-87e4-8bd6fc6c46f5	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	1
01a2b7cb-235c-7549-a5f8-eb13228da43e	repayment	chips	10000	P-2	2026-12-23	2026-12-23 16:00:00+00	pit	\N	\N	\N	\N	\N	\N	01a2b7cb-2349-7346-87e4-8bd6fc6c46f5	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	1
01a2b7cb-236d-7cfc-b7a0-2610840dd6d5	repayment	cash	5000	P-2	2026-12-23	2026-12-23 16:00:00+00	pit	\N	2026-12-27 13:57:53.143684+00	pit	entered twice	2026-12-23	\N	01a2b7cb-2349-7346-87e4-8bd6fc6c46f5	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	1
01a2b7cb-244c-7cfe-abc4-9cf87334e2ba	make_good	\N	500	\N	2026-12-23	2026-12-23 19:00:00+00	pit	\N	2026-12-27 13:57:53.3706+00	pit	entered twice	2026-12-23	01a2b7cb-2438-7a89-a36c-ad9b88637939	\N	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	1
01a2b7cb-2472-76c2-8a56-c7462240dfc8	make_good	\N	500	\N	2026-12-23	2026-12-23 19:00:00+00	pit	\N	\N	\N	\N	\N	01a2b7cb-2438-7a89-a36c-ad9b88637939	\N	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	1
01a2b7cb-2918-71eb-9efe-649d5ca3968d	repayment	cash	15000	P-2	2026-12-25	2026-12-25 19:00:00+00	cage	\N	\N	\N	\N	\N	\N	01a2b7cb-2349-7346-87e4-8bd6fc6c46f5	\N	\N
\.

COPY public.tables_finding (id, gaming_day, code, seat, amount, rule, detail, dealer, player, confidential, raised_at, raised_by, status, resolved_at, resolved_by, note, round_id, shift_id, shoe_id, table_id) FROM stdin;
01a2b7cb-232b-75be-8029-e611cc8019df	2026-12-23	tray_below_zero	\N	95000	\N	The books put the tray at -950.00. Is a fill missing?	D-114	\N	f	2026-12-27 13:57:53.066065+00	pit	open	\N	\N	\N	\N	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	1
01a2b7cb-2420-76c8-8ba6-2f041955a62c	2026-12-23	bet_out_of_limits	1	600000	\N	Seat 1 bet 6000.00, above the table's maximum of 5000.00.	D-114	\N	f	2026-12-27 13:57:53.310079+00	pit	open	\N	\N	\N	01a2b7cb-2420-745d-8234-38c1d59b23be	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2420-7867-99d7-d97da6cc6f11	2026-12-23	overpaid	1	50000	\N	Seat 1 was settled as a win of 6500.00, but it was due a win of 6000.00.	D-114	\N	f	2026-12-27 13:57:53.310079+00	pit	open	\N	\N	\N	01a2b7cb-2420-745d-8234-38c1d59b23be	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2420-7c34-9a8c-a18b1ca5d595	2026-12-23	rule_breach	1	\N	surrender	Seat 1 surrendered, which is not on offer (event 4).	D-114	\N	f	2026-12-27 13:57:53.310079+00	pit	open	\N	\N	\N	01a2b7cb-2420-7a20-9758-d605ce63c10b	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2421-7059-ac62-b9c904947fb4	2026-12-23	dealer_stood_early	\N	\N	\N	The dealer stood on 16 and had to draw. The round is settled as the cards lie.	D-114	\N	f	2026-12-27 13:57:53.310079+00	pit	open	\N	\N	\N	01a2b7cb-2420-7e22-9e33-2d1650364e1d	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2421-7399-9ca8-6044dabe1d61	2026-12-23	dealer_overdrew	\N	\N	\N	The dealer had to stand, so the card of event 5 is not counted.	D-114	\N	f	2026-12-27 13:57:53.310079+00	pit	open	\N	\N	\N	01a2b7cb-2421-7203-9d25-5597c67ecd14	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2421-7736-974e-90f68c5934e1	2026-12-23	voided	\N	\N	\N	The round was voided: misdeal	D-114	\N	f	2026-12-27 13:57:53.310079+00	pit	open	\N	\N	\N	01a2b7cb-2421-756a-9dd6-32dcce3a4a12	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2421-7ec2-8331-c470ec7431af	2026-12-23	missed_natural	\N	\N	\N	A player drew although the dealer's first two cards made a natural.	D-114	\N	f	2026-12-27 13:57:53.310079+00	pit	open	\N	\N	\N	01a2b7cb-2421-7b9d-ab9f-45596d12e278	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2422-7351-adba-22df2eeed36b	2026-12-23	hole_card_not_shown	\N	\N	\N	The round was settled without the hole card being shown.	D-114	\N	f	2026-12-27 13:57:53.310079+00	pit	open	\N	\N	\N	01a2b7cb-2422-70c6-83a2-e75f08a9558e	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2422-76b3-8009-4a062907fed2	2026-12-23	dealt_out_of_order	\N	\N	\N	The card of event 0 went to the dealer out of the order of the deal.	D-114	\N	f	2026-12-27 13:57:53.310079+00	pit	open	\N	\N	\N	01a2b7cb-2422-7526-866c-cb736a0462e5	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2438-7a89-a36c-ad9b88637939	2026-12-23	underpaid	1	500	\N	Seat 1 was settled as a win of 15.00, but it was due a win of 20.00.	D-200	\N	f	2026-12-27 13:57:53.336303+00	pit	open	\N	\N	\N	01a2b7cb-2438-76dc-91a1-200cc8cdd905	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2487-7147-93de-0bbdb6c3de02	2026-12-23	ruling	1	1000	\N	Seat 1 was ruled due 10.00 (event 6): card exposed	D-200	\N	f	2026-12-27 13:57:53.410985+00	pit	open	\N	\N	\N	01a2b7cb-247a-72a2-bf64-eaea3c49cdd4	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-247a-7678-915a-ef581994fe14	2026-12-23	overpaid	1	2000	\N	Seat 1 was settled as a win of 10.00, but it was due a loss of 10.00.	D-200	\N	f	2026-12-27 13:57:53.40201+00	pit	superseded	\N	\N	\N	01a2b7cb-247a-72a2-bf64-eaea3c49cdd4	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2499-76da-b8b1-3ba5c86934ea	2026-12-23	voided	\N	\N	\N	The round was voided: misdeal	D-200	\N	f	2026-12-27 13:57:53.432263+00	pit	open	\N	\N	\N	01a2b7cb-2491-7109-80b6-2a1b5072e0b5	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-24aa-7429-b4f8-846da080e6fa	2026-12-23	voided	\N	\N	\N	The round was voided: a card was misread	D-200	\N	f	2026-12-27 13:57:53.449134+00	pit	open	\N	\N	\N	01a2b7cb-24a1-7f13-83fd-bb9cfdf43586	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-24cc-7bd5-b41a-1cd20629869e	2026-12-23	bet_changed	1	500	\N	Seat 1 changed its bet from 10.00 to 15.00 after the first card (event 7). It is settled on what it had bet at the first card.	D-200	\N	f	2026-12-27 13:57:53.484277+00	pit	open	\N	\N	\N	01a2b7cb-24bc-7daf-9978-22cfe0c93dac	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-24d3-78dd-a9c4-649be436d978	2026-12-23	hole_card_exposed	\N	\N	\N	The undo of event 7 went back to before the hole card was shown.	D-200	\N	f	2026-12-27 13:57:53.491075+00	pit	open	\N	\N	\N	01a2b7cb-24d3-7300-ba7f-56c3fa37ec67	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-25a4-7f95-865b-d9d8a5987f12	2026-12-23	overpaid	4	125000	\N	Seat 4 was settled as a win of 1250.00, but it was due a push.	D-114	P-2	f	2026-12-27 13:57:53.689998+00	pit	open	\N	\N	\N	01a2b7cb-25a4-7a8d-ac02-489f349246c4	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	\N	1
01a2b7cb-266e-7689-8bf5-5bb552d167ed	2026-12-23	drop_variance	\N	10000	\N	The drop is 100.00 short against the buy-ins.	D-200	\N	f	2026-12-27 13:57:53.890447+00	recounter	resolved	2026-12-27 13:57:53.991626+00	auditor	A bill stuck in the slot.	\N	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	1
01a2b7cb-26fe-7d86-9f43-563570442cbf	2026-12-27	changed_after_sign_off	\N	\N	\N	Gaming day 2026-12-23 was signed off with this shift in it. Its closer was corrected to 9900.00: found on the recount	D-114	\N	f	2026-12-27 13:57:54.040842+00	pit	open	\N	\N	\N	\N	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	\N	1
01a2b7cb-272b-7019-867e-8ca443560be7	2026-12-25	impossible_card	\N	\N	\N	The TS dealt at event 2 is one more than the shoe holds.	D-300	\N	f	2026-12-27 13:57:54.090536+00	pit	open	\N	\N	\N	01a2b7cb-272a-7b13-ae6b-5ecaa190703c	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	01a2b7cb-2724-75ef-82a1-1b2905a1b8a7	2
01a2b7cb-273d-78ae-b40a-8cb86b11517f	2026-12-25	tray_variance	\N	1000	\N	The tray is 10.00 over.	D-300	\N	f	2026-12-27 13:57:54.102332+00	pit	open	\N	\N	\N	\N	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	\N	2
01a2b7cb-2795-79c4-87ad-88fa7fcc7e09	2026-12-25	tray_variance	\N	2000	\N	The tray is 20.00 short.	D-300	\N	f	2026-12-27 13:57:54.189965+00	pit	open	\N	\N	\N	\N	01a2b7cb-276d-75fe-97b3-2c494c25084c	\N	3
01a2b7cb-2800-7b09-adc4-42fe28ef0249	2026-12-25	tray_variance	\N	1000	\N	The tray is 10.00 short.	D-300	\N	f	2026-12-27 13:57:54.2946+00	pit	open	\N	\N	\N	\N	01a2b7cb-27c8-78ce-9bad-0f57b129259b	\N	4
01a2b7cb-2882-79b8-b83a-9931412b6302	2026-12-25	tray_variance	\N	2000	\N	The tray is 20.00 over.	D-300	\N	f	2026-12-27 13:57:54.424937+00	pit	open	\N	\N	\N	\N	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	\N	5
01a2b7cb-28df-7e04-82bb-daf1b323054e	2026-12-25	bank_not_rotated	\N	\N	bank_rounds	P-9 banked 2 rounds in a row, and the rules allow 1.	D-300	\N	f	2026-12-27 13:57:54.527512+00	pit	open	\N	\N	\N	01a2b7cb-28df-7a1a-aa21-5e05e22b31f4	01a2b7cb-28c4-7401-ac22-0969de579867	01a2b7cb-28d2-7ec6-9a5e-c0f3a0bee44b	6
01a2b7cb-2932-7044-afa9-48f458f7d3d0	2026-12-27	opener_differs	\N	10000	\N	The opener is 10000.00, and the last closer was 9900.00.	D-114	\N	f	2026-12-27 13:57:54.595156+00	pit	open	\N	\N	\N	\N	01a2b7cb-2928-7aca-83c7-2bede9d2f5c9	\N	1
01a2b7cb-2a1d-713f-a9be-615c07b4e4a4	2026-12-27	unplaced_card	\N	\N	\N	A drawn card was not placed: its sender says that something before it is missing. Log what is missing by hand.	D-114	\N	f	2026-12-27 13:57:54.843665+00	shoe	open	\N	\N	\N	\N	01a2b7cb-297b-783f-8d98-df845c57fb2a	01a2b7cb-29bc-7a6e-84a6-29ef7eb13b27	3
01a2b7cb-d6e3-780f-ad5b-87509abc1f38	2026-12-27	factory_order	\N	\N	\N	8 cards in a row came in the order of a new pack. By chance: under 1 in a billion. This is a lead, and proves nothing.	\N	\N	t	2026-12-27 13:58:39.075055+00	(system)	open	\N	\N	\N	\N	\N	01a2b7cb-2990-7f1f-889d-333e988fae68	5
01a2b7cc-0035-7cb6-b0c2-84ac0ab6c7b6	2026-12-27	journal_broken	\N	\N	table/BJ03	The journal table/BJ03 no longer extends its last checkpoint: record 13 is gone. Nothing more of it is signed. Export it, and verify the bundle.	\N	\N	f	2026-12-27 13:58:49.650176+00	(system)	open	\N	\N	\N	\N	\N	\N	3
01a2b7cc-006a-7789-9ae9-96ecb53c7598	2026-12-27	journal_restored	\N	\N	table/BJ03	The journal table/BJ03 was taken as restored, and is sealed afresh: the disk failed	\N	\N	f	2026-12-27 13:58:49.706432+00	(system)	open	\N	\N	\N	\N	\N	\N	\N
\.

COPY public.tables_house (id, name, time_zone, day_starts_at, currency, tray_threshold, drop_threshold, cash_log_from, cash_flag_above, denominations, slip_signers, journal_length, slips_issued, markers_issued) FROM stdin;
1	Café Royal	America/New_York	05:00:00	USD	500	2500	100000	1000000	["0.50", "1", "2.50", "5", "25", "100", "500", "1000"]	["cage", "security", "dealer"]	61	3	1
\.

COPY public.tables_limits (id, since, set_by, ruleset, seats, min_bet, max_bet, retired, table_id) FROM stdin;
1	2026-12-27 13:57:48.589773+00	admin	shoe	7	500	200000	f	1
2	2026-12-27 13:57:48.63195+00	admin	single_deck	7	500	200000	f	2
3	2026-12-27 13:57:48.65585+00	admin	european	7	500	200000	f	3
4	2026-12-27 13:57:48.708229+00	admin	double_exposure	7	500	200000	f	4
5	2026-12-27 13:57:48.749814+00	admin	spanish_21	7	500	200000	f	5
6	2026-12-27 13:57:48.781692+00	admin	player_banker	7	500	200000	f	6
7	2026-12-27 13:57:48.822397+00	admin	shoe	7	500	500000	f	1
8	2026-12-27 13:57:48.846708+00	admin	shoe	7	0	\N	f	7
9	2026-12-27 13:57:48.882628+00	admin	shoe	7	0	\N	t	7
\.

COPY public.tables_marker (id, number, player, amount, owed, status, issued_at, transferred_at, closed_at, table_id) FROM stdin;
01a2b7cb-2349-7346-87e4-8bd6fc6c46f5	1	P-2	50000	25000	in_cage	2026-12-23 16:00:00+00	2026-12-25 18:00:00+00	\N	1
\.

COPY public.tables_record (journal, number, kind, "time", shift, subject, device, body) FROM stdin;
0	1	settings	2026-12-27 13:57:44.6419+00	\N	\N	\N	{"format":1,"journal":"house","number":1,"kind":"settings","time":"2026-12-27T13:57:44.641900Z","by":{"id":0,"name":"(system)","badge":"(system)","role":null},"salt":"sP_mH_ROvdxYA5UaxXJTsg","data":{"name":"Pitbook","time_zone":"UTC","day_starts_at":"06:00","currency":"USD","tray_threshold":"25.00","drop_threshold":"25.00","cash_log_from":"3000.00","cash_flag_above":"10000.00","denominations":["0.50","1","2.50","5","25","100","500","1000"],"slip_signers":["cage","security","dealer"]}}
0	2	account_added	2026-12-27 13:57:44.647986+00	\N	\N	\N	{"format":1,"journal":"house","number":2,"kind":"account_added","time":"2026-12-27T13:57:44.647986Z","by":{"id":0,"name":"(system)","badge":"(system)","role":null},"salt":"4sYT2WmAMC7PV5uHwYArhg","data":{"account":{"id":1,"name":"admin","badge":"admin","role":"admin"}}}
0	3	key_issued	2026-12-27 13:57:44.65227+00	\N	01a2b7cb-024d-7328-a3f9-a81d4658c195	\N	{"format":1,"journal":"house","number":3,"kind":"key_issued","time":"2026-12-27T13:57:44.652270Z","by":{"id":0,"name":"(system)","badge":"(system)","role":null},"salt":"58JxBeiT1zpo17QqPt8oXA","subject":"01a2b7cb-024d-7328-a3f9-a81d4658c195","data":{"account":{"id":1,"name":"admin","badge":"admin","role":"admin"},"prefix":"pb_be9f8c"}}
0	4	settings	2026-12-27 13:57:48.547375+00	\N	\N	\N	{"format":1,"journal":"house","number":4,"kind":"settings","time":"2026-12-27T13:57:48.547375Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"pSgVKJ74hnqz9KqgZWLDMQ","data":{"name":"Café Royal","time_zone":"America/New_York","day_starts_at":"05:00","currency":"USD","tray_threshold":"5.00","drop_threshold":"25.00","cash_log_from":"1000.00","cash_flag_above":"10000.00","denominations":["0.50","1","2.50","5","25","100","500","1000"],"slip_signers":["cage","security","dealer"]}}
0	5	ruleset	2026-12-27 13:57:48.572937+00	\N	\N	\N	{"format":1,"journal":"house","number":5,"kind":"ruleset","time":"2026-12-27T13:57:48.572937Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"1oIVNXUb5HcaLVaF3kyggw","data":{"ruleset":{"code":"shoe","version":1},"preset":"shoe","rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
0	6	table_added	2026-12-27 13:57:48.589773+00	\N	\N	\N	{"format":1,"journal":"house","number":6,"kind":"table_added","time":"2026-12-27T13:57:48.589773Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"BOJQq8x4Pf7KWV2_kfdqHg","data":{"table":"BJ01","ruleset":"shoe","seats":7,"min_bet":"5.00","max_bet":"2000.00","retired":false}}
0	7	ruleset	2026-12-27 13:57:48.616038+00	\N	\N	\N	{"format":1,"journal":"house","number":7,"kind":"ruleset","time":"2026-12-27T13:57:48.616038Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"RloP58W3E8B9UgDuOK1ZNA","data":{"ruleset":{"code":"single_deck","version":1},"preset":"single_deck","rules":{"decks":1,"pack":"standard","face_down":true,"continuous_shuffle":false,"dealer_hits_soft_17":true,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"late","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
0	8	table_added	2026-12-27 13:57:48.63195+00	\N	\N	\N	{"format":1,"journal":"house","number":8,"kind":"table_added","time":"2026-12-27T13:57:48.631950Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"G51dNKfWVXeZZ_oQ8gY1Fg","data":{"table":"BJ02","ruleset":"single_deck","seats":7,"min_bet":"5.00","max_bet":"2000.00","retired":false}}
0	9	ruleset	2026-12-27 13:57:48.643397+00	\N	\N	\N	{"format":1,"journal":"house","number":9,"kind":"ruleset","time":"2026-12-27T13:57:48.643397Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"BNKTimIJH_KzGqWZ-zYoRw","data":{"ruleset":{"code":"european","version":1},"preset":"european","rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"none","natural_takes":"all","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"9-11","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
0	10	table_added	2026-12-27 13:57:48.65585+00	\N	\N	\N	{"format":1,"journal":"house","number":10,"kind":"table_added","time":"2026-12-27T13:57:48.655850Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"v2aD1S79TbB9KqGiwYEsog","data":{"table":"BJ03","ruleset":"european","seats":7,"min_bet":"5.00","max_bet":"2000.00","retired":false}}
0	11	ruleset	2026-12-27 13:57:48.683945+00	\N	\N	\N	{"format":1,"journal":"house","number":11,"kind":"ruleset","time":"2026-12-27T13:57:48.683945Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"V8dUMzjnX4HADGIxhM1b1A","data":{"ruleset":{"code":"double_exposure","version":1},"preset":"double_exposure","rules":{"decks":8,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"exposed","natural_takes":"original","natural_pays":"1:1","black_jack_pays":null,"natural_tie":"player","ties":"dealer","player_21_wins":false,"charlie":null,"double_on":"9-11","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":false,"even_money":false,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
0	12	table_added	2026-12-27 13:57:48.708229+00	\N	\N	\N	{"format":1,"journal":"house","number":12,"kind":"table_added","time":"2026-12-27T13:57:48.708229Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"F-nAW_hC6KJREvxJ31WGVg","data":{"table":"BJ04","ruleset":"double_exposure","seats":7,"min_bet":"5.00","max_bet":"2000.00","retired":false}}
0	14	table_added	2026-12-27 13:57:48.749814+00	\N	\N	\N	{"format":1,"journal":"house","number":14,"kind":"table_added","time":"2026-12-27T13:57:48.749814Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"lhMwdclx1-sbGAciEdgElQ","data":{"table":"BJ05","ruleset":"spanish_21","seats":7,"min_bet":"5.00","max_bet":"2000.00","retired":false}}
0	16	table_added	2026-12-27 13:57:48.781692+00	\N	\N	\N	{"format":1,"journal":"house","number":16,"kind":"table_added","time":"2026-12-27T13:57:48.781692Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"j1-IN2Na2WUS2CYuW4hRaA","data":{"table":"BJ06","ruleset":"player_banker","seats":7,"min_bet":"5.00","max_bet":"2000.00","retired":false}}
0	18	table_changed	2026-12-27 13:57:48.822397+00	\N	\N	\N	{"format":1,"journal":"house","number":18,"kind":"table_changed","time":"2026-12-27T13:57:48.822397Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"30wi3cUXhwpD_zowz2vMmQ","data":{"table":"BJ01","ruleset":"shoe","seats":7,"min_bet":"5.00","max_bet":"5000.00","retired":false}}
0	19	table_added	2026-12-27 13:57:48.846708+00	\N	\N	\N	{"format":1,"journal":"house","number":19,"kind":"table_added","time":"2026-12-27T13:57:48.846708Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"mcVmGVsydKSFvSVvurMWGw","data":{"table":"OLD","ruleset":"shoe","seats":7,"min_bet":"0.00","max_bet":null,"retired":false}}
0	21	account_added	2026-12-27 13:57:49.214349+00	\N	\N	\N	{"format":1,"journal":"house","number":21,"kind":"account_added","time":"2026-12-27T13:57:49.214349Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"E6NPbm6Y6qP6TikpuIV6Og","data":{"account":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"}}}
0	23	account_added	2026-12-27 13:57:49.555003+00	\N	\N	\N	{"format":1,"journal":"house","number":23,"kind":"account_added","time":"2026-12-27T13:57:49.555003Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"9MF4dPaEzxLpis1xcGqfTQ","data":{"account":{"id":3,"name":"pit","badge":"B-pit","role":"pit"}}}
0	25	account_added	2026-12-27 13:57:49.88816+00	\N	\N	\N	{"format":1,"journal":"house","number":25,"kind":"account_added","time":"2026-12-27T13:57:49.888160Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"Dom1z4fKSgQ8HKiP8qK1vg","data":{"account":{"id":4,"name":"dealer","badge":"B-dealer","role":"dealer"}}}
0	27	account_added	2026-12-27 13:57:50.217628+00	\N	\N	\N	{"format":1,"journal":"house","number":27,"kind":"account_added","time":"2026-12-27T13:57:50.217628Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"rtzJXo4QFbrDmgIJCU8bGQ","data":{"account":{"id":5,"name":"cage","badge":"B-cage","role":"cage"}}}
0	29	account_added	2026-12-27 13:57:50.625253+00	\N	\N	\N	{"format":1,"journal":"house","number":29,"kind":"account_added","time":"2026-12-27T13:57:50.625253Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"Rwl0x6l_JFatTThYD6lZlg","data":{"account":{"id":6,"name":"security","badge":"B-security","role":"security"}}}
0	31	account_added	2026-12-27 13:57:50.963729+00	\N	\N	\N	{"format":1,"journal":"house","number":31,"kind":"account_added","time":"2026-12-27T13:57:50.963729Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"4pSHJpkF14EIEoWjx9hNXw","data":{"account":{"id":7,"name":"counter","badge":"B-counter","role":"count"}}}
0	32	key_issued	2026-12-27 13:57:50.989902+00	\N	01a2b7cb-1b0f-7490-81d0-073e214ce3c4	\N	{"format":1,"journal":"house","number":32,"kind":"key_issued","time":"2026-12-27T13:57:50.989902Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"YpAgL7F92hX_bK23-rTyxQ","subject":"01a2b7cb-1b0f-7490-81d0-073e214ce3c4","data":{"account":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"prefix":"pb_de7cf2"}}
0	33	account_added	2026-12-27 13:57:51.336693+00	\N	\N	\N	{"format":1,"journal":"house","number":33,"kind":"account_added","time":"2026-12-27T13:57:51.336693Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"FsiQ8HJeTfLA70lPWCSFHw","data":{"account":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"}}}
0	35	account_added	2026-12-27 13:57:51.373073+00	\N	\N	\N	{"format":1,"journal":"house","number":35,"kind":"account_added","time":"2026-12-27T13:57:51.373073Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"PnHNifUhGNv2gH9vThqq6A","data":{"account":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"}}}
0	37	account_added	2026-12-27 13:57:51.633106+00	\N	\N	\N	{"format":1,"journal":"house","number":37,"kind":"account_added","time":"2026-12-27T13:57:51.633106Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"i51KjGw_Bu1reCxA7GcesA","data":{"account":{"id":10,"name":"leaver","badge":"leaver","role":"pit"}}}
0	39	key_revoked	2026-12-27 13:57:51.654274+00	\N	01a2b7cb-1d9b-71b5-a728-28e897c45d96	\N	{"format":1,"journal":"house","number":39,"kind":"key_revoked","time":"2026-12-27T13:57:51.654274Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"wmDZUAo2uD9Hch_ZyYQWuQ","subject":"01a2b7cb-1d9b-71b5-a728-28e897c45d96","data":{"account":{"id":10,"name":"leaver","badge":"leaver","role":"pit"},"prefix":"pb_3681fe"}}
0	43	issue	2026-12-27 13:57:52.812663+00	\N	01a2b7cb-222d-7b37-bc79-0c4b2235fdaf	\N	{"format":1,"journal":"house","number":43,"kind":"issue","time":"2026-12-27T13:57:52.812663Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"0rXcJCi8V0dwgYWIPl8a4w","subject":"01a2b7cb-222d-7b37-bc79-0c4b2235fdaf","data":{"chips":{"100":5000},"at":"2026-12-23T10:00:00-05:00","reference":null},"posted":[{"id":"01a2b7cb-222f-7474-a821-6b2d337adc93","kind":"issue","day":"2026-12-23","subject":"01a2b7cb-222d-7b37-bc79-0c4b2235fdaf","moves":[{"source":"issued","target":"cage","cents":50000000,"purpose":"issue"}]}]}
0	45	issue_reversed	2026-12-27 13:57:52.849742+00	\N	01a2b7cb-223c-787d-88a3-43bd6eb7e743	\N	{"format":1,"journal":"house","number":45,"kind":"issue_reversed","time":"2026-12-27T13:57:52.849742Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"L4U1fEVuz9yTheBucvsSQA","subject":"01a2b7cb-223c-787d-88a3-43bd6eb7e743","data":{"reason":"entered twice"},"posted":[{"id":"01a2b7cb-2255-7238-824b-4cff9da0881d","kind":"issue_reversed","day":"2026-12-23","subject":"01a2b7cb-223c-787d-88a3-43bd6eb7e743","memo":"entered twice","moves":[{"source":"cage","target":"issued","cents":50000000,"purpose":"issue"}]}]}
0	48	withdrawal_reversed	2026-12-27 13:57:52.898593+00	\N	01a2b7cb-2273-7403-89bd-21e012be99a0	\N	{"format":1,"journal":"house","number":48,"kind":"withdrawal_reversed","time":"2026-12-27T13:57:52.898593Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"MW0JWGsMIs94VgIJ_0PoPg","subject":"01a2b7cb-2273-7403-89bd-21e012be99a0","data":{"reason":"entered twice"},"posted":[{"id":"01a2b7cb-2286-71b3-a7a6-192e02715f1d","kind":"withdrawal_reversed","day":"2026-12-23","subject":"01a2b7cb-2273-7403-89bd-21e012be99a0","memo":"entered twice","moves":[{"source":"issued","target":"cage","cents":10000,"purpose":"issue"}]}]}
1	64	count	2026-12-27 13:57:53.865337+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-264e-791f-bacb-86de860e1edc	\N	{"format":1,"journal":"table/BJ01","number":64,"kind":"count","time":"2026-12-27T13:57:53.865337Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"gnsDU3z1wfD4LZBzK7qMzw","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-264e-791f-bacb-86de860e1edc","data":{"cash":"10900.00"}}
0	13	ruleset	2026-12-27 13:57:48.731473+00	\N	\N	\N	{"format":1,"journal":"house","number":13,"kind":"ruleset","time":"2026-12-27T13:57:48.731473Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"7dPyXJfXMTrgFT24OB9JDg","data":{"ruleset":{"code":"spanish_21","version":1},"preset":"spanish_21","rules":{"decks":6,"pack":"spanish","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"player","ties":"push","player_21_wins":true,"charlie":null,"double_on":"any_cards","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"all_doubles","max_hands":4,"split_by":"value","resplit_aces":true,"hit_split_aces":true,"surrender":"late","insurance":true,"even_money":false,"bonuses":true,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
0	15	ruleset	2026-12-27 13:57:48.767997+00	\N	\N	\N	{"format":1,"journal":"house","number":15,"kind":"ruleset","time":"2026-12-27T13:57:48.767997Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"i_VvZFc_EcgN3CuMRYvy6g","data":{"ruleset":{"code":"player_banker","version":1},"preset":"player_banker","rules":{"decks":1,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":false,"even_money":false,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"player","bank_rounds":1}}}
0	17	ruleset	2026-12-27 13:57:48.795952+00	\N	\N	\N	{"format":1,"journal":"house","number":17,"kind":"ruleset","time":"2026-12-27T13:57:48.795952Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"lvrjKed6DxvMwchILGL2hQ","data":{"ruleset":{"code":"shoe","version":2},"preset":"shoe","rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{"perfect_pairs":{"identical":"25:1","same_colour":"12:1","mixed":"6:1"},"21+3":{"suited_trips":"100:1","straight_flush":"40:1","trips":"30:1","straight":"10:1","flush":"9:1"},"lucky_ladies":{"queens_of_hearts_with_dealer_natural":"1000:1","queens_of_hearts":"125:1","identical":"19:1","suited":"9:1","any_20":"4:1"},"match_the_dealer":{"suited":"11:1","unsuited":"4:1"},"royal_match":{"suited_king_queen":"25:1","suited":"2.5:1"}},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
0	20	table_changed	2026-12-27 13:57:48.882628+00	\N	\N	\N	{"format":1,"journal":"house","number":20,"kind":"table_changed","time":"2026-12-27T13:57:48.882628Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"mCYMznkNTIaSgMyVvqDYOA","data":{"table":"OLD","ruleset":"shoe","seats":7,"min_bet":"0.00","max_bet":null,"retired":true}}
0	22	key_issued	2026-12-27 13:57:49.243613+00	\N	01a2b7cb-143c-7ee9-be43-a1a7c6a76b4e	\N	{"format":1,"journal":"house","number":22,"kind":"key_issued","time":"2026-12-27T13:57:49.243613Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"I0LjHkv1He5mhbWvAhBD6Q","subject":"01a2b7cb-143c-7ee9-be43-a1a7c6a76b4e","data":{"account":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"},"prefix":"pb_8369df"}}
0	24	key_issued	2026-12-27 13:57:49.569855+00	\N	01a2b7cb-1582-7e12-addb-4a5fee85e6ac	\N	{"format":1,"journal":"house","number":24,"kind":"key_issued","time":"2026-12-27T13:57:49.569855Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"PqUVDAaP4ySz7O5SnJMEyw","subject":"01a2b7cb-1582-7e12-addb-4a5fee85e6ac","data":{"account":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"prefix":"pb_7055ac"}}
0	26	key_issued	2026-12-27 13:57:49.899682+00	\N	01a2b7cb-16cc-7a53-80e1-dcc3b3ed5711	\N	{"format":1,"journal":"house","number":26,"kind":"key_issued","time":"2026-12-27T13:57:49.899682Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"QErTkiUHDgiWuOwk9s9kGg","subject":"01a2b7cb-16cc-7a53-80e1-dcc3b3ed5711","data":{"account":{"id":4,"name":"dealer","badge":"B-dealer","role":"dealer"},"prefix":"pb_7ed9ec"}}
0	28	key_issued	2026-12-27 13:57:50.244282+00	\N	01a2b7cb-1825-7488-8970-78eb91b9b2ff	\N	{"format":1,"journal":"house","number":28,"kind":"key_issued","time":"2026-12-27T13:57:50.244282Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"vjoZORDENigx1wyELSKfOg","subject":"01a2b7cb-1825-7488-8970-78eb91b9b2ff","data":{"account":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"prefix":"pb_ee6bb9"}}
0	30	key_issued	2026-12-27 13:57:50.640864+00	\N	01a2b7cb-19b1-7d5b-8d3b-7bbf0b37f3a8	\N	{"format":1,"journal":"house","number":30,"kind":"key_issued","time":"2026-12-27T13:57:50.640864Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"vK6D36-6Nie9-92hQm8w0A","subject":"01a2b7cb-19b1-7d5b-8d3b-7bbf0b37f3a8","data":{"account":{"id":6,"name":"security","badge":"B-security","role":"security"},"prefix":"pb_63c705"}}
0	34	key_issued	2026-12-27 13:57:51.362184+00	\N	01a2b7cb-1c83-79fe-b7e3-2e5d3dc12506	\N	{"format":1,"journal":"house","number":34,"kind":"key_issued","time":"2026-12-27T13:57:51.362184Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"JJO1Pu6rSIk96Zl-bwzmEQ","subject":"01a2b7cb-1c83-79fe-b7e3-2e5d3dc12506","data":{"account":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"prefix":"pb_a0537d"}}
0	36	key_issued	2026-12-27 13:57:51.384296+00	\N	01a2b7cb-1c99-7341-a45c-d3b6df6e42f1	\N	{"format":1,"journal":"house","number":36,"kind":"key_issued","time":"2026-12-27T13:57:51.384296Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"LOR1YbPnchM8t29cvJNvgg","subject":"01a2b7cb-1c99-7341-a45c-d3b6df6e42f1","data":{"account":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"prefix":"pb_a3f61c"}}
0	38	key_issued	2026-12-27 13:57:51.641293+00	\N	01a2b7cb-1d9b-71b5-a728-28e897c45d96	\N	{"format":1,"journal":"house","number":38,"kind":"key_issued","time":"2026-12-27T13:57:51.641293Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"n-oavUo0pt0AgB-Kdku5pA","subject":"01a2b7cb-1d9b-71b5-a728-28e897c45d96","data":{"account":{"id":10,"name":"leaver","badge":"leaver","role":"pit","table":"BJ01"},"prefix":"pb_3681fe"}}
0	40	account_changed	2026-12-27 13:57:51.663936+00	\N	\N	\N	{"format":1,"journal":"house","number":40,"kind":"account_changed","time":"2026-12-27T13:57:51.663936Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"hjG68FGBMo24sSVfv68zTA","data":{"account":{"id":10,"name":"leaver","badge":"leaver","role":"pit"},"active":false}}
0	41	password_reset	2026-12-27 13:57:51.916501+00	\N	\N	\N	{"format":1,"journal":"house","number":41,"kind":"password_reset","time":"2026-12-27T13:57:51.916501Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"GySJMAQZr5BM4qz3MY4RoQ","data":{"account":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"}}}
0	42	password_changed	2026-12-27 13:57:52.796536+00	\N	\N	\N	{"format":1,"journal":"house","number":42,"kind":"password_changed","time":"2026-12-27T13:57:52.796536Z","by":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"},"salt":"1Ghe5t09NDTyOPt1PMcMSw","data":{"account":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"}}}
0	44	issue	2026-12-27 13:57:52.827511+00	\N	01a2b7cb-223c-787d-88a3-43bd6eb7e743	\N	{"format":1,"journal":"house","number":44,"kind":"issue","time":"2026-12-27T13:57:52.827511Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"8YYdUNpEtMfLg2k7ptqilQ","subject":"01a2b7cb-223c-787d-88a3-43bd6eb7e743","data":{"chips":{"100":5000},"at":"2026-12-23T10:00:00-05:00","reference":null},"posted":[{"id":"01a2b7cb-223d-782a-8f88-3ab89c24b809","kind":"issue","day":"2026-12-23","subject":"01a2b7cb-223c-787d-88a3-43bd6eb7e743","moves":[{"source":"issued","target":"cage","cents":50000000,"purpose":"issue"}]}]}
0	46	withdrawal	2026-12-27 13:57:52.866904+00	\N	01a2b7cb-2264-7000-881f-1a4b61a6a052	\N	{"format":1,"journal":"house","number":46,"kind":"withdrawal","time":"2026-12-27T13:57:52.866904Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"rVYZ29mNrOi4mzWGGaI-YQ","subject":"01a2b7cb-2264-7000-881f-1a4b61a6a052","data":{"chips":{"2.50":40},"at":"2026-12-23T10:00:00-05:00","reference":null},"posted":[{"id":"01a2b7cb-2264-7fa0-b9c1-d96ac641946e","kind":"withdrawal","day":"2026-12-23","subject":"01a2b7cb-2264-7000-881f-1a4b61a6a052","moves":[{"source":"cage","target":"issued","cents":10000,"purpose":"issue"}]}]}
0	47	withdrawal	2026-12-27 13:57:52.882092+00	\N	01a2b7cb-2273-7403-89bd-21e012be99a0	\N	{"format":1,"journal":"house","number":47,"kind":"withdrawal","time":"2026-12-27T13:57:52.882092Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"ts7AOJFP63kQml02ZXvCxw","subject":"01a2b7cb-2273-7403-89bd-21e012be99a0","data":{"chips":{"2.50":40},"at":"2026-12-23T10:00:00-05:00","reference":null},"posted":[{"id":"01a2b7cb-2274-74c4-af4c-d876e0cb9e28","kind":"withdrawal","day":"2026-12-23","subject":"01a2b7cb-2273-7403-89bd-21e012be99a0","moves":[{"source":"cage","target":"issued","cents":10000,"purpose":"issue"}]}]}
0	49	purchase	2026-12-27 13:57:52.9149+00	\N	01a2b7cb-2293-7f6c-84c8-413160f30e1d	\N	{"format":1,"journal":"house","number":49,"kind":"purchase","time":"2026-12-27T13:57:52.914900Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"rXRO8o-nUJFhYTYvhxZ3LA","subject":"01a2b7cb-2293-7f6c-84c8-413160f30e1d","data":{"amount":"3000.00","player":"P-1","at":"2026-12-23T10:00:00-05:00","reference":null},"posted":[{"id":"01a2b7cb-2294-7f9d-970e-a559d94df3d4","kind":"purchase","day":"2026-12-23","subject":"01a2b7cb-2293-7f6c-84c8-413160f30e1d","moves":[{"source":"cage","target":"players","cents":300000,"purpose":"purchase"},{"source":"patrons_cash","target":"cage_cash","cents":300000,"purpose":"purchase"}]}]}
0	51	purchase_reversed	2026-12-27 13:57:52.940876+00	\N	01a2b7cb-22a0-799b-8777-d92d099eb73d	\N	{"format":1,"journal":"house","number":51,"kind":"purchase_reversed","time":"2026-12-27T13:57:52.940876Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"2ARBq7c1EakcOwuIaFxX-g","subject":"01a2b7cb-22a0-799b-8777-d92d099eb73d","data":{"reason":"entered twice"},"posted":[{"id":"01a2b7cb-22af-71b9-b123-6aad2c6d366b","kind":"purchase_reversed","day":"2026-12-23","subject":"01a2b7cb-22a0-799b-8777-d92d099eb73d","memo":"entered twice","moves":[{"source":"players","target":"cage","cents":300000,"purpose":"purchase"},{"source":"cage_cash","target":"patrons_cash","cents":300000,"purpose":"purchase"}]}]}
0	53	redemption	2026-12-27 13:57:52.961298+00	\N	01a2b7cb-22c2-755d-8db9-527f59776684	\N	{"format":1,"journal":"house","number":53,"kind":"redemption","time":"2026-12-27T13:57:52.961298Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"VPSWZFTKdTfIxN9oxTblMQ","subject":"01a2b7cb-22c2-755d-8db9-527f59776684","data":{"amount":"1200.50","player":"P-2","at":"2026-12-23T10:00:00-05:00","reference":null},"posted":[{"id":"01a2b7cb-22c3-710f-96c0-2b30638511fc","kind":"redemption","day":"2026-12-23","subject":"01a2b7cb-22c2-755d-8db9-527f59776684","moves":[{"source":"players","target":"cage","cents":120050,"purpose":"redemption"},{"source":"cage_cash","target":"patrons_cash","cents":120050,"purpose":"redemption"}]}]}
1	1	shift_opened	2026-12-27 13:57:52.985894+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	\N	{"format":1,"journal":"table/BJ01","number":1,"kind":"shift_opened","time":"2026-12-27T13:57:52.985894Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"zHIbp6uRRkj6p10UfMcRGw","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","data":{"gaming_day":"2026-12-23","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-114","coverage":"full","at":"2026-12-23T10:00:00-05:00","reference":"O-1"},"posted":[{"id":"01a2b7cb-22e6-79cf-9edc-788415006b74","kind":"opener","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","moves":[{"source":"cage","target":"tray:BJ01","cents":1000000,"purpose":"opener"}]}]}
1	5	buy_in	2026-12-27 13:57:53.066065+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-232a-742d-814f-880b235757f8	\N	{"format":1,"journal":"table/BJ01","number":5,"kind":"buy_in","time":"2026-12-27T13:57:53.066065Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"hJF4F1BiIrfKSv51yOfAFw","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-232a-742d-814f-880b235757f8","data":{"amount":"11000.00","player":"P-1","tender":"cash","shift":null,"at":"2026-12-23T11:00:00-05:00","reference":null},"posted":[{"id":"01a2b7cb-232b-745e-b7aa-94d5ecfe4128","kind":"buy_in","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-232a-742d-814f-880b235757f8","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1100000,"purpose":"buy_in"},{"source":"patrons_cash","target":"drop:BJ01","cents":1100000,"purpose":"buy_in"}]}],"raised":[{"id":"01a2b7cb-232b-75be-8029-e611cc8019df","code":"tray_below_zero","amount":"950.00"}]}
1	6	buy_in	2026-12-27 13:57:53.074929+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2333-7169-ba04-75d2e8fb95a4	\N	{"format":1,"journal":"table/BJ01","number":6,"kind":"buy_in","time":"2026-12-27T13:57:53.074929Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"Td3R3XBQbaVI_fNcmgrEOA","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2333-7169-ba04-75d2e8fb95a4","data":{"amount":"100.00","player":null,"tender":"cash","shift":null,"at":"2026-12-23T11:00:00-05:00","reference":null},"posted":[{"id":"01a2b7cb-2334-7034-8a7d-a930b7b1bf6b","kind":"buy_in","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2333-7169-ba04-75d2e8fb95a4","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":10000,"purpose":"buy_in"},{"source":"patrons_cash","target":"drop:BJ01","cents":10000,"purpose":"buy_in"}]}]}
1	67	count	2026-12-27 13:57:53.92585+00	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	01a2b7cb-268a-7e41-b712-d6bec8faecf1	\N	{"format":1,"journal":"table/BJ01","number":67,"kind":"count","time":"2026-12-27T13:57:53.925850Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"n5uQcCQp4IQkY9JPRgr4Bw","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","subject":"01a2b7cb-268a-7e41-b712-d6bec8faecf1","data":{"cash":"0.00"}}
0	50	purchase	2026-12-27 13:57:52.927515+00	\N	01a2b7cb-22a0-799b-8777-d92d099eb73d	\N	{"format":1,"journal":"house","number":50,"kind":"purchase","time":"2026-12-27T13:57:52.927515Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"C1OvoNmULUGUW64G_WhC2A","subject":"01a2b7cb-22a0-799b-8777-d92d099eb73d","data":{"amount":"3000.00","player":"P-1","at":"2026-12-23T10:00:00-05:00","reference":null},"posted":[{"id":"01a2b7cb-22a1-79bb-8391-27bcdfcc81b9","kind":"purchase","day":"2026-12-23","subject":"01a2b7cb-22a0-799b-8777-d92d099eb73d","moves":[{"source":"cage","target":"players","cents":300000,"purpose":"purchase"},{"source":"patrons_cash","target":"cage_cash","cents":300000,"purpose":"purchase"}]}]}
0	52	redemption	2026-12-27 13:57:52.951428+00	\N	01a2b7cb-22b8-72ff-8517-e4f6a25746bb	\N	{"format":1,"journal":"house","number":52,"kind":"redemption","time":"2026-12-27T13:57:52.951428Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"lxwxg0OYx7VCTu-SE9UyGw","subject":"01a2b7cb-22b8-72ff-8517-e4f6a25746bb","data":{"amount":"1200.50","player":"P-2","at":"2026-12-23T10:00:00-05:00","reference":null},"posted":[{"id":"01a2b7cb-22b8-7e24-85a0-4094268a0b2d","kind":"redemption","day":"2026-12-23","subject":"01a2b7cb-22b8-72ff-8517-e4f6a25746bb","moves":[{"source":"players","target":"cage","cents":120050,"purpose":"redemption"},{"source":"cage_cash","target":"patrons_cash","cents":120050,"purpose":"redemption"}]}]}
0	54	redemption_reversed	2026-12-27 13:57:52.972509+00	\N	01a2b7cb-22c2-755d-8db9-527f59776684	\N	{"format":1,"journal":"house","number":54,"kind":"redemption_reversed","time":"2026-12-27T13:57:52.972509Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"KzQ47GERQZ5FA9Tb78dK0A","subject":"01a2b7cb-22c2-755d-8db9-527f59776684","data":{"reason":"entered twice"},"posted":[{"id":"01a2b7cb-22cf-769a-95e5-27ab53f8df9e","kind":"redemption_reversed","day":"2026-12-23","subject":"01a2b7cb-22c2-755d-8db9-527f59776684","memo":"entered twice","moves":[{"source":"cage","target":"players","cents":120050,"purpose":"redemption"},{"source":"patrons_cash","target":"cage_cash","cents":120050,"purpose":"redemption"}]}]}
1	2	opener_corrected	2026-12-27 13:57:53.019256+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	\N	{"format":1,"journal":"table/BJ01","number":2,"kind":"opener_corrected","time":"2026-12-27T13:57:53.019256Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"nfW6ulbv1suEzeya0m67Ow","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","data":{"chips":{"1":50,"5":200,"25":160,"100":50},"reason":"the ones were left out"},"posted":[{"id":"01a2b7cb-22fc-7937-9a80-a6d68f64d8d9","kind":"opener_corrected","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","memo":"the ones were left out","moves":[{"source":"cage","target":"tray:BJ01","cents":5000,"purpose":"opener"}]}]}
1	3	countersigned	2026-12-27 13:57:53.039656+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2312-7296-bb40-e0da79f94522	\N	{"format":1,"journal":"table/BJ01","number":3,"kind":"countersigned","time":"2026-12-27T13:57:53.039656Z","by":{"id":4,"name":"dealer","badge":"B-dealer","role":"dealer"},"salt":"c-fhzS4B_rke4aa3CLUaQQ","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2312-7296-bb40-e0da79f94522","data":{"paper":"opener","at":"2026-12-23T10:00:00-05:00","reference":null}}
1	4	shoe_opened	2026-12-27 13:57:53.055806+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	\N	{"format":1,"journal":"table/BJ01","number":4,"kind":"shoe_opened","time":"2026-12-27T13:57:53.055806Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"dH4cRmJOCzfMcKQSEJ5qkA","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","data":{"ruleset":{"code":"shoe","version":2},"rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{"perfect_pairs":{"identical":"25:1","same_colour":"12:1","mixed":"6:1"},"21+3":{"suited_trips":"100:1","straight_flush":"40:1","trips":"30:1","straight":"10:1","flush":"9:1"},"lucky_ladies":{"queens_of_hearts_with_dealer_natural":"1000:1","queens_of_hearts":"125:1","identical":"19:1","suited":"9:1","any_20":"4:1"},"match_the_dealer":{"suited":"11:1","unsuited":"4:1"},"royal_match":{"suited_king_queen":"25:1","suited":"2.5:1"}},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1},"burn":["2C"],"cut_by":"P-1","at":"2026-12-23T10:00:00-05:00"}}
1	8	buy_in	2026-12-27 13:57:53.0947+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-234a-7335-9278-69b3b4f8c909	\N	{"format":1,"journal":"table/BJ01","number":8,"kind":"buy_in","time":"2026-12-27T13:57:53.094700Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"auJjhYIHQ0D1nTfaEKp6og","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-234a-7335-9278-69b3b4f8c909","data":{"amount":"500.00","player":"P-2","tender":"marker","shift":null,"at":"2026-12-23T11:00:00-05:00","reference":null,"marker":1},"posted":[{"id":"01a2b7cb-234a-7ec7-877f-7b7bc6a72b5d","kind":"buy_in","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-234a-7335-9278-69b3b4f8c909","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":50000,"purpose":"buy_in"},{"source":"patrons_credit","target":"markers:BJ01","cents":50000,"purpose":"buy_in"}]}]}
1	10	repayment	2026-12-27 13:57:53.130223+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-236d-7cfc-b7a0-2610840dd6d5	\N	{"format":1,"journal":"table/BJ01","number":10,"kind":"repayment","time":"2026-12-27T13:57:53.130223Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"h2IbpK4Nel59fRh2terDSw","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-236d-7cfc-b7a0-2610840dd6d5","data":{"tender":"cash","amount":"50.00","table":null,"shift":null,"at":"2026-12-23T11:00:00-05:00","reference":null,"marker":1},"posted":[{"id":"01a2b7cb-236f-7363-a145-8c79b8800c23","kind":"repayment","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-236d-7cfc-b7a0-2610840dd6d5","moves":[{"source":"patrons_cash","target":"drop:BJ01","cents":5000,"purpose":"repayment"},{"source":"markers:BJ01","target":"patrons_credit","cents":5000,"purpose":"repayment"}]}]}
1	12	slip_requested	2026-12-27 13:57:53.156277+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2387-7a43-aaec-1011c5b6b121	\N	{"format":1,"journal":"table/BJ01","number":12,"kind":"slip_requested","time":"2026-12-27T13:57:53.156277Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"6_djo3X1c6ogy-XdskodvA","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2387-7a43-aaec-1011c5b6b121","data":{"number":1,"signers":["cage","security","dealer"],"kind":"fill","chips":{"100":125},"shift":null,"at":"2026-12-23T12:00:00-05:00","reference":null}}
1	13	slip_signed	2026-12-27 13:57:53.172481+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2387-7a43-aaec-1011c5b6b121	\N	{"format":1,"journal":"table/BJ01","number":13,"kind":"slip_signed","time":"2026-12-27T13:57:53.172481Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"nHKjaRMPkR0iHjdtXj_-uA","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2387-7a43-aaec-1011c5b6b121","data":{"at":"2026-12-23T12:00:00-05:00"}}
1	7	buy_in_reversed	2026-12-27 13:57:53.08429+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2333-7169-ba04-75d2e8fb95a4	\N	{"format":1,"journal":"table/BJ01","number":7,"kind":"buy_in_reversed","time":"2026-12-27T13:57:53.084290Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"7S8TOmTrCGovCWkQScGOZw","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2333-7169-ba04-75d2e8fb95a4","data":{"reason":"entered twice"},"posted":[{"id":"01a2b7cb-233e-7e66-8540-2a68542a7285","kind":"buy_in_reversed","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2333-7169-ba04-75d2e8fb95a4","memo":"entered twice","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":10000,"purpose":"buy_in"},{"source":"drop:BJ01","target":"patrons_cash","cents":10000,"purpose":"buy_in"}]}]}
1	9	repayment	2026-12-27 13:57:53.112618+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-235c-7549-a5f8-eb13228da43e	\N	{"format":1,"journal":"table/BJ01","number":9,"kind":"repayment","time":"2026-12-27T13:57:53.112618Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"mS6jxb8dnBJ_AqxQReYyKg","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-235c-7549-a5f8-eb13228da43e","data":{"tender":"chips","amount":"100.00","table":null,"shift":null,"at":"2026-12-23T11:00:00-05:00","reference":null,"marker":1},"posted":[{"id":"01a2b7cb-235d-7c3a-93c9-aff600c3d62f","kind":"repayment","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-235c-7549-a5f8-eb13228da43e","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":10000,"purpose":"repayment"},{"source":"markers:BJ01","target":"patrons_credit","cents":10000,"purpose":"repayment"}]}]}
1	11	repayment_reversed	2026-12-27 13:57:53.143684+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-236d-7cfc-b7a0-2610840dd6d5	\N	{"format":1,"journal":"table/BJ01","number":11,"kind":"repayment_reversed","time":"2026-12-27T13:57:53.143684Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"X_nCvwMKX0sP_90pLECAuw","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-236d-7cfc-b7a0-2610840dd6d5","data":{"reason":"entered twice"},"posted":[{"id":"01a2b7cb-237c-79bb-83ea-64b717add5ee","kind":"repayment_reversed","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-236d-7cfc-b7a0-2610840dd6d5","memo":"entered twice","moves":[{"source":"drop:BJ01","target":"patrons_cash","cents":5000,"purpose":"repayment"},{"source":"patrons_credit","target":"markers:BJ01","cents":5000,"purpose":"repayment"}]}]}
1	15	slip_signed	2026-12-27 13:57:53.206786+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2387-7a43-aaec-1011c5b6b121	\N	{"format":1,"journal":"table/BJ01","number":15,"kind":"slip_signed","time":"2026-12-27T13:57:53.206786Z","by":{"id":4,"name":"dealer","badge":"B-dealer","role":"dealer"},"salt":"ckOLTjl4GxyJIwbLtri19w","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2387-7a43-aaec-1011c5b6b121","data":{"at":"2026-12-23T12:00:00-05:00"},"posted":[{"id":"01a2b7cb-23bb-740f-bf92-e175433afbce","kind":"fill","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2387-7a43-aaec-1011c5b6b121","memo":"Slip 1","moves":[{"source":"cage","target":"tray:BJ01","cents":1250000,"purpose":"fill"}]}]}
1	18	slip_signed	2026-12-27 13:57:53.249745+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff	\N	{"format":1,"journal":"table/BJ01","number":18,"kind":"slip_signed","time":"2026-12-27T13:57:53.249745Z","by":{"id":6,"name":"security","badge":"B-security","role":"security"},"salt":"LMoDRswxcoFowdM6CUv7sw","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-23c6-7d7f-bdbe-154504e9cfff","data":{"at":"2026-12-23T12:00:00-05:00"}}
1	33	dealer_changed	2026-12-27 13:57:53.329104+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2431-73a8-8b6e-fabcc22eebb1	\N	{"format":1,"journal":"table/BJ01","number":33,"kind":"dealer_changed","time":"2026-12-27T13:57:53.329104Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"z46BJtj5A8X0k8Uq-NibHw","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2431-73a8-8b6e-fabcc22eebb1","data":{"dealer":"D-200","at":"2026-12-23T13:00:00-05:00"}}
1	35	make_good	2026-12-27 13:57:53.352776+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-244c-7cfe-abc4-9cf87334e2ba	\N	{"format":1,"journal":"table/BJ01","number":35,"kind":"make_good","time":"2026-12-27T13:57:53.352776Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"Gz8nqfHVvgug8bJ0uWijKg","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-244c-7cfe-abc4-9cf87334e2ba","data":{"table":null,"at":"2026-12-23T14:00:00-05:00","reference":null,"finding":"01a2b7cb-2438-7a89-a36c-ad9b88637939"},"posted":[{"id":"01a2b7cb-244f-7d9f-819a-83feedc2a395","kind":"make_good","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-244c-7cfe-abc4-9cf87334e2ba","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":500,"purpose":"mispay","party":1}]}]}
1	38	round	2026-12-27 13:57:53.40201+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-247a-72a2-bf64-eaea3c49cdd4	\N	{"format":1,"journal":"table/BJ01","number":38,"kind":"round","time":"2026-12-27T13:57:53.402010Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"wqft6hMFt6rYPxy0Mp5djQ","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-247a-72a2-bf64-eaea3c49cdd4","data":{"opening":{"number":13,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-23T14:00:00-05:00"},"events":[{"type":"card","card":"TC"},{"type":"card","card":"9D"},{"type":"card","card":"7D"},{"type":"card","card":"KD"},{"type":"stand","seat":1},{"type":"settle","paid":{"1":"10.00"}}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"},"paid":{"1":"10.00"}}},"posted":[{"id":"01a2b7cb-247a-7812-a4c0-9446f5a81c88","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-247a-72a2-bf64-eaea3c49cdd4","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"due","party":1},{"source":"tray:BJ01","target":"players:BJ01","cents":2000,"purpose":"mispay","party":1}]}],"raised":[{"id":"01a2b7cb-247a-7678-915a-ef581994fe14","code":"overpaid","seat":1,"amount":"20.00"}]}
1	39	round	2026-12-27 13:57:53.410985+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-247a-72a2-bf64-eaea3c49cdd4	\N	{"format":1,"journal":"table/BJ01","number":39,"kind":"round","time":"2026-12-27T13:57:53.410985Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"W6IRZjZZ52VFWJyDLmUOOg","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-247a-72a2-bf64-eaea3c49cdd4","data":{"events":[{"type":"ruling","seat":1,"due":"10.00","reason":"card exposed"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"},"paid":{"1":"10.00"}}},"posted":[{"id":"01a2b7cb-2487-7351-b86b-404639bf7dbd","kind":"round_corrected","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-247a-72a2-bf64-eaea3c49cdd4","memo":"card exposed","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":2000,"purpose":"ruling","party":1},{"source":"players:BJ01","target":"tray:BJ01","cents":2000,"purpose":"mispay","party":1}]}],"raised":[{"id":"01a2b7cb-2487-7147-93de-0bbdb6c3de02","code":"ruling","seat":1,"amount":"10.00"}],"superseded":["01a2b7cb-247a-7678-915a-ef581994fe14"]}
0	55	day_signed_off	2026-12-27 13:57:54.016297+00	\N	\N	\N	{"format":1,"journal":"house","number":55,"kind":"day_signed_off","time":"2026-12-27T13:57:54.016297Z","by":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"},"salt":"2sEsyylv53-dH26zuK-r-w","data":{"gaming_day":"2026-12-23","note":"Seen and agreed."}}
1	14	slip_signed	2026-12-27 13:57:53.186904+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2387-7a43-aaec-1011c5b6b121	\N	{"format":1,"journal":"table/BJ01","number":14,"kind":"slip_signed","time":"2026-12-27T13:57:53.186904Z","by":{"id":6,"name":"security","badge":"B-security","role":"security"},"salt":"XFb_eOzqXwtL3Pz8dwXfiQ","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2387-7a43-aaec-1011c5b6b121","data":{"at":"2026-12-23T12:00:00-05:00"}}
1	16	slip_requested	2026-12-27 13:57:53.219905+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff	\N	{"format":1,"journal":"table/BJ01","number":16,"kind":"slip_requested","time":"2026-12-27T13:57:53.219905Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"i2TnsphHGfOQaf7xMSnLCg","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-23c6-7d7f-bdbe-154504e9cfff","data":{"number":2,"signers":["cage","security","dealer"],"kind":"credit","chips":{"100":10},"shift":null,"at":"2026-12-23T12:00:00-05:00","reference":null}}
1	17	slip_signed	2026-12-27 13:57:53.233536+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff	\N	{"format":1,"journal":"table/BJ01","number":17,"kind":"slip_signed","time":"2026-12-27T13:57:53.233536Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"Ul-WQCZM-IY39IWgxIVsEg","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-23c6-7d7f-bdbe-154504e9cfff","data":{"at":"2026-12-23T12:00:00-05:00"}}
1	19	slip_signed	2026-12-27 13:57:53.264773+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff	\N	{"format":1,"journal":"table/BJ01","number":19,"kind":"slip_signed","time":"2026-12-27T13:57:53.264773Z","by":{"id":4,"name":"dealer","badge":"B-dealer","role":"dealer"},"salt":"nJ1UVLrmwvNAQzmR0cjv-A","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-23c6-7d7f-bdbe-154504e9cfff","data":{"at":"2026-12-23T12:00:00-05:00"},"posted":[{"id":"01a2b7cb-23f5-716a-b81a-1623fd8dffb0","kind":"credit","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-23c6-7d7f-bdbe-154504e9cfff","memo":"Slip 2","moves":[{"source":"tray:BJ01","target":"cage","cents":100000,"purpose":"credit"}]}]}
1	20	slip_void_asked	2026-12-27 13:57:53.281178+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff	\N	{"format":1,"journal":"table/BJ01","number":20,"kind":"slip_void_asked","time":"2026-12-27T13:57:53.281178Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"PmaeYBN8CSkdlfnV32qpjg","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-23c6-7d7f-bdbe-154504e9cfff","data":{"reason":"the wrong table","at":null,"reference":null}}
1	21	slip_voided	2026-12-27 13:57:53.295792+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff	\N	{"format":1,"journal":"table/BJ01","number":21,"kind":"slip_voided","time":"2026-12-27T13:57:53.295792Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"38SRiZwRh1mFRusmE4ifMg","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-23c6-7d7f-bdbe-154504e9cfff","data":{"reason":"the wrong table","at":null,"reference":null},"posted":[{"id":"01a2b7cb-2413-7a13-a310-c3546405a7eb","kind":"credit_voided","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-23c6-7d7f-bdbe-154504e9cfff","memo":"Slip 2: the wrong table","moves":[{"source":"cage","target":"tray:BJ01","cents":100000,"purpose":"credit"}]}]}
1	22	round	2026-12-27 13:57:53.310079+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-241e-76b7-a112-fc818167faf2	\N	{"format":1,"journal":"table/BJ01","number":22,"kind":"round","time":"2026-12-27T13:57:53.310079Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"uYg3t2CMtW_JdGOAYULVNg","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-241e-76b7-a112-fc818167faf2","data":{"opening":{"number":1,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"25.00","player":"P-1","side":{"perfect_pairs":"5.00","21+3":"5.00","lucky_ladies":"5.00","match_the_dealer":"5.00","royal_match":"5.00"}}],"at":"2026-12-23T12:00:00-05:00"},"events":[{"type":"card","card":"QH"},{"type":"card","card":"QS"},{"type":"card","card":"QH"},{"type":"card","card":"7D"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"977.50"}}},"posted":[{"id":"01a2b7cb-241f-7758-9cb9-02e3ea22d9d5","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-241e-76b7-a112-fc818167faf2","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":97750,"purpose":"due","party":1}]}]}
1	23	round	2026-12-27 13:57:53.310079+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-241f-79a5-807d-b8e79e8b1ecc	\N	{"format":1,"journal":"table/BJ01","number":23,"kind":"round","time":"2026-12-27T13:57:53.310079Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"PcrHpfDj2ffcBj86GeFirQ","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-241f-79a5-807d-b8e79e8b1ecc","data":{"opening":{"number":2,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"25.00"}],"at":"2026-12-23T12:00:00-05:00"},"events":[{"type":"card","card":"8S"},{"type":"card","card":"6H"},{"type":"card","card":"8D"},{"type":"card","card":"TC"},{"type":"split","seat":1},{"type":"card","card":"3C"},{"type":"double","seat":1},{"type":"card","card":"9H"},{"type":"card","card":"TD"},{"type":"stand","seat":1},{"type":"card","card":"7S"},{"type":"settle","paid":{"1":"75.00"}}],"outcome":{"engine":1,"status":"settled","due":{"1":"75.00"},"paid":{"1":"75.00"}}},"posted":[{"id":"01a2b7cb-241f-7e9b-a8f6-74ce33fa54e0","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-241f-79a5-807d-b8e79e8b1ecc","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":7500,"purpose":"due","party":1}]}]}
1	24	round	2026-12-27 13:57:53.310079+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2420-7040-89f6-b8a83646bcd1	\N	{"format":1,"journal":"table/BJ01","number":24,"kind":"round","time":"2026-12-27T13:57:53.310079Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"Zvp70XJHJ-5e45TtIldMTA","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2420-7040-89f6-b8a83646bcd1","data":{"opening":{"number":3,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"},{"seat":2,"amount":"20.00"}],"at":"2026-12-23T12:00:00-05:00"},"events":[{"type":"card","card":"AS"},{"type":"card","card":"9C"},{"type":"card","card":"AH"},{"type":"card","card":"KC"},{"type":"card","card":"9D"},{"type":"card","card":"7H"},{"type":"even_money","seat":1},{"type":"insure","seat":2},{"type":"peek"},{"type":"stand","seat":2},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00","2":"-10.00"}}},"posted":[{"id":"01a2b7cb-2420-7334-86b1-c682814fdb12","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2420-7040-89f6-b8a83646bcd1","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1},{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"due","party":2}]}]}
2	6	variances	2026-12-27 13:57:54.102332+00	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	\N	\N	{"format":1,"journal":"table/BJ02","number":6,"kind":"variances","time":"2026-12-27T13:57:54.102332Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"61lOGIiIc7Y-LB-3JkbY4Q","shift":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","data":{},"raised":[{"id":"01a2b7cb-273d-78ae-b40a-8cb86b11517f","code":"tray_variance","amount":"10.00"}]}
1	25	round	2026-12-27 13:57:53.310079+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2420-745d-8234-38c1d59b23be	\N	{"format":1,"journal":"table/BJ01","number":25,"kind":"round","time":"2026-12-27T13:57:53.310079Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"KZnnLk_cOCyxQl_CPB7eNA","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2420-745d-8234-38c1d59b23be","data":{"opening":{"number":4,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"6000.00"}],"at":"2026-12-23T12:00:00-05:00"},"events":[{"type":"card","card":"5S"},{"type":"card","card":"9S"},{"type":"card","card":"6C"},{"type":"card","card":"8C"},{"type":"hit","seat":1},{"type":"burn","card":"4D"},{"type":"card","card":"9C"},{"type":"stand","seat":1},{"type":"settle"},{"type":"payout","seat":1,"paid":"6500.00"}],"outcome":{"engine":1,"status":"settled","due":{"1":"6000.00"},"paid":{"1":"6500.00"}}},"posted":[{"id":"01a2b7cb-2420-78ef-a6cd-72e84f844ce8","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2420-745d-8234-38c1d59b23be","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":600000,"purpose":"due","party":1},{"source":"tray:BJ01","target":"players:BJ01","cents":50000,"purpose":"mispay","party":1}]}],"raised":[{"id":"01a2b7cb-2420-76c8-8ba6-2f041955a62c","code":"bet_out_of_limits","seat":1,"amount":"6000.00"},{"id":"01a2b7cb-2420-7867-99d7-d97da6cc6f11","code":"overpaid","seat":1,"amount":"500.00"}]}
1	26	round	2026-12-27 13:57:53.310079+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2420-7a20-9758-d605ce63c10b	\N	{"format":1,"journal":"table/BJ01","number":26,"kind":"round","time":"2026-12-27T13:57:53.310079Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"N3e6e7biPXz9MZZj2Ieghg","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2420-7a20-9758-d605ce63c10b","data":{"opening":{"number":5,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"50.00"}],"at":"2026-12-23T12:00:00-05:00"},"events":[{"type":"card","card":"TS"},{"type":"card","card":"9H"},{"type":"card","card":"6D"},{"type":"card","card":"KC"},{"type":"surrender","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-25.00"}}},"posted":[{"id":"01a2b7cb-2420-7ceb-b190-d920a5e88db7","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2420-7a20-9758-d605ce63c10b","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":2500,"purpose":"due","party":1}]}],"raised":[{"id":"01a2b7cb-2420-7c34-9a8c-a18b1ca5d595","code":"rule_breach","seat":1}]}
1	27	round	2026-12-27 13:57:53.310079+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2420-7e22-9e33-2d1650364e1d	\N	{"format":1,"journal":"table/BJ01","number":27,"kind":"round","time":"2026-12-27T13:57:53.310079Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"5HKv1jkY6InI8OVo5p4RKw","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2420-7e22-9e33-2d1650364e1d","data":{"opening":{"number":6,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-23T12:00:00-05:00"},"events":[{"type":"card","card":"JS"},{"type":"card","card":"6S"},{"type":"card","card":"JD"},{"type":"card","card":"JC"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2b7cb-2421-710e-845f-1e319e94b315","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2420-7e22-9e33-2d1650364e1d","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2b7cb-2421-7059-ac62-b9c904947fb4","code":"dealer_stood_early"}]}
1	28	round	2026-12-27 13:57:53.310079+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2421-7203-9d25-5597c67ecd14	\N	{"format":1,"journal":"table/BJ01","number":28,"kind":"round","time":"2026-12-27T13:57:53.310079Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"TwiB7j_tMVtl_a0eyn83HQ","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2421-7203-9d25-5597c67ecd14","data":{"opening":{"number":7,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-23T12:00:00-05:00"},"events":[{"type":"card","card":"JH"},{"type":"card","card":"7C"},{"type":"card","card":"9S"},{"type":"card","card":"TH"},{"type":"stand","seat":1},{"type":"card","card":"2D"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2b7cb-2421-742c-b65c-eae2fe724443","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2421-7203-9d25-5597c67ecd14","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2b7cb-2421-7399-9ca8-6044dabe1d61","code":"dealer_overdrew"}]}
1	29	round	2026-12-27 13:57:53.310079+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2421-756a-9dd6-32dcce3a4a12	\N	{"format":1,"journal":"table/BJ01","number":29,"kind":"round","time":"2026-12-27T13:57:53.310079Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"IL51dHG97UjexGhl-f2vEw","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2421-756a-9dd6-32dcce3a4a12","data":{"opening":{"number":8,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-23T12:00:00-05:00"},"events":[{"type":"card","card":"KH"},{"type":"card","card":"5D"},{"type":"void","reason":"misdeal"}],"outcome":{"engine":1,"status":"void","due":{"1":"0.00"}}},"raised":[{"id":"01a2b7cb-2421-7736-974e-90f68c5934e1","code":"voided"}]}
1	30	round	2026-12-27 13:57:53.310079+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2421-7b9d-ab9f-45596d12e278	\N	{"format":1,"journal":"table/BJ01","number":30,"kind":"round","time":"2026-12-27T13:57:53.310079Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"b2jmiqBiZG6KtKeTHRrjtw","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2421-7b9d-ab9f-45596d12e278","data":{"opening":{"number":9,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-23T12:00:00-05:00"},"events":[{"type":"card","card":"5D"},{"type":"card","card":"AD"},{"type":"card","card":"4H"},{"type":"card","card":"KS"},{"type":"hit","seat":1},{"type":"card","card":"2S"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2b7cb-2421-7fb3-9197-8df6105e2559","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2421-7b9d-ab9f-45596d12e278","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2b7cb-2421-7ec2-8331-c470ec7431af","code":"missed_natural"}]}
1	70	shift_signed_off	2026-12-27 13:57:54.013148+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	\N	{"format":1,"journal":"table/BJ01","number":70,"kind":"shift_signed_off","time":"2026-12-27T13:57:54.013148Z","by":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"},"salt":"ooppqzKwEJ3dSBJRIgHu6Q","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","data":{"status":"counted","rounds":16,"payouts":{"total":17,"observed":4},"opener":"10050.00","fills":"12500.00","credits":"0.00","closer":"11100.00","buy_ins":"11400.00","drop":"11300.00","coverage":"partial","win":{"due":"-7087.50","rulings":"-20.00","paid":"-7587.50","unrecorded":"7537.50","counted":"-150.00"},"variance":{"payouts":"-500.00","tray":null,"drop":"-100.00"}}}
1	31	round	2026-12-27 13:57:53.310079+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2422-70c6-83a2-e75f08a9558e	\N	{"format":1,"journal":"table/BJ01","number":31,"kind":"round","time":"2026-12-27T13:57:53.310079Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"jMwEPDOVy_5HLztrNcHo8Q","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2422-70c6-83a2-e75f08a9558e","data":{"opening":{"number":10,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-23T12:00:00-05:00"},"events":[{"type":"card","card":"TS"},{"type":"card","card":"8H"},{"type":"card","card":"6H"},{"type":"card","card":"??"},{"type":"hit","seat":1},{"type":"card","card":"QD"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2b7cb-2422-742d-bb79-525371b827ab","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2422-70c6-83a2-e75f08a9558e","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2b7cb-2422-7351-adba-22df2eeed36b","code":"hole_card_not_shown"}]}
1	32	round	2026-12-27 13:57:53.310079+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2422-7526-866c-cb736a0462e5	\N	{"format":1,"journal":"table/BJ01","number":32,"kind":"round","time":"2026-12-27T13:57:53.310079Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"AKDQYq_eGGWjOf4IhA8OdQ","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2422-7526-866c-cb736a0462e5","data":{"opening":{"number":11,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-23T12:00:00-05:00"},"events":[{"type":"card","card":"9H","to":"dealer"},{"type":"card","card":"TD"},{"type":"card","card":"JD"},{"type":"card","card":"8S"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2b7cb-2422-7744-a2d9-59036dd70672","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2422-7526-866c-cb736a0462e5","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2b7cb-2422-76b3-8009-4a062907fed2","code":"dealt_out_of_order"}]}
1	34	round	2026-12-27 13:57:53.336303+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2438-76dc-91a1-200cc8cdd905	\N	{"format":1,"journal":"table/BJ01","number":34,"kind":"round","time":"2026-12-27T13:57:53.336303Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"n0YYu9C-YJP8vu7CRjoBCQ","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2438-76dc-91a1-200cc8cdd905","data":{"opening":{"number":12,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"20.00"}],"at":"2026-12-23T14:00:00-05:00"},"events":[{"type":"card","card":"KS"},{"type":"card","card":"9H"},{"type":"card","card":"QD"},{"type":"card","card":"8C"},{"type":"stand","seat":1},{"type":"settle","paid":{"1":"15.00"}}],"outcome":{"engine":1,"status":"settled","due":{"1":"20.00"},"paid":{"1":"15.00"}}},"posted":[{"id":"01a2b7cb-2438-7c2b-9784-9650066c33a2","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2438-76dc-91a1-200cc8cdd905","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":2000,"purpose":"due","party":1},{"source":"players:BJ01","target":"tray:BJ01","cents":500,"purpose":"mispay","party":1}]}],"raised":[{"id":"01a2b7cb-2438-7a89-a36c-ad9b88637939","code":"underpaid","seat":1,"amount":"5.00"}]}
1	36	make_good_reversed	2026-12-27 13:57:53.3706+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-244c-7cfe-abc4-9cf87334e2ba	\N	{"format":1,"journal":"table/BJ01","number":36,"kind":"make_good_reversed","time":"2026-12-27T13:57:53.370600Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"-X_hTdWxjletB2SRR-_a8g","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-244c-7cfe-abc4-9cf87334e2ba","data":{"reason":"entered twice"},"posted":[{"id":"01a2b7cb-2461-7187-9117-5d9e9fbaccf3","kind":"make_good_reversed","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-244c-7cfe-abc4-9cf87334e2ba","memo":"entered twice","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":500,"purpose":"mispay","party":1}]}]}
1	37	make_good	2026-12-27 13:57:53.391638+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2472-76c2-8a56-c7462240dfc8	\N	{"format":1,"journal":"table/BJ01","number":37,"kind":"make_good","time":"2026-12-27T13:57:53.391638Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"p3-6OQHjLYUbE5wexUlKVA","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2472-76c2-8a56-c7462240dfc8","data":{"table":null,"at":"2026-12-23T14:00:00-05:00","reference":null,"finding":"01a2b7cb-2438-7a89-a36c-ad9b88637939"},"posted":[{"id":"01a2b7cb-2474-7748-bd83-d5f70732378f","kind":"make_good","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2472-76c2-8a56-c7462240dfc8","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":500,"purpose":"mispay","party":1}]}]}
1	42	round	2026-12-27 13:57:53.441757+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-24a1-7f13-83fd-bb9cfdf43586	\N	{"format":1,"journal":"table/BJ01","number":42,"kind":"round","time":"2026-12-27T13:57:53.441757Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"GQWQYxlM-l18tHDnG1QRZA","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-24a1-7f13-83fd-bb9cfdf43586","data":{"opening":{"number":15,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-23T14:00:00-05:00"},"events":[{"type":"card","card":"QS"},{"type":"card","card":"9S"},{"type":"card","card":"7H"},{"type":"card","card":"KH"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2b7cb-24a2-73b3-a2c2-0e5e64f23fee","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-24a1-7f13-83fd-bb9cfdf43586","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"due","party":1}]}]}
1	45	round	2026-12-27 13:57:53.4687+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-24bc-7daf-9978-22cfe0c93dac	\N	{"format":1,"journal":"table/BJ01","number":45,"kind":"round","time":"2026-12-27T13:57:53.468700Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"s62nDxdH6SPQQEpJvldseA","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-24bc-7daf-9978-22cfe0c93dac","data":{"opening":{"number":17,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-23T14:00:00-05:00"},"events":[{"type":"card","card":"4S"},{"type":"card","card":"7C"},{"type":"card","card":"2H"},{"type":"undo"},{"type":"card","card":"5H"},{"type":"card","card":"TD"}]}}
1	71	shift_signed_off	2026-12-27 13:57:54.013148+00	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	\N	\N	{"format":1,"journal":"table/BJ01","number":71,"kind":"shift_signed_off","time":"2026-12-27T13:57:54.013148Z","by":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"},"salt":"0jLRtZ-4ZCv503vvr0B6jQ","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","data":{"status":"counted","rounds":1,"payouts":{"total":2,"observed":2},"opener":"11100.00","fills":"0.00","credits":"0.00","closer":"9800.00","buy_ins":"0.00","drop":"0.00","coverage":"partial","win":{"due":"-25.00","rulings":"0.00","paid":"-1275.00","unrecorded":"-25.00","counted":"-1300.00"},"variance":{"payouts":"-1250.00","tray":null,"drop":"0.00"}}}
1	40	round	2026-12-27 13:57:53.424923+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2491-7109-80b6-2a1b5072e0b5	\N	{"format":1,"journal":"table/BJ01","number":40,"kind":"round","time":"2026-12-27T13:57:53.424923Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"DTyl9y8gA9SfC9vtjbem1A","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2491-7109-80b6-2a1b5072e0b5","data":{"opening":{"number":14,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-23T14:00:00-05:00"},"events":[{"type":"card","card":"QC"},{"type":"card","card":"9C"},{"type":"card","card":"JC"},{"type":"card","card":"8D"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2b7cb-2491-7454-863f-aa50cd0f427d","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2491-7109-80b6-2a1b5072e0b5","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1}]}]}
1	41	round	2026-12-27 13:57:53.432263+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2491-7109-80b6-2a1b5072e0b5	\N	{"format":1,"journal":"table/BJ01","number":41,"kind":"round","time":"2026-12-27T13:57:53.432263Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"c1II9oeLsvVqazz47D_Dig","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2491-7109-80b6-2a1b5072e0b5","data":{"events":[{"type":"void","reason":"misdeal"}],"outcome":{"engine":1,"status":"void","due":{"1":"0.00"}}},"posted":[{"id":"01a2b7cb-2499-78d1-a3f9-19900911075b","kind":"round_corrected","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2491-7109-80b6-2a1b5072e0b5","memo":"misdeal","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2b7cb-2499-76da-b8b1-3ba5c86934ea","code":"voided"}]}
1	43	round	2026-12-27 13:57:53.449134+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-24a1-7f13-83fd-bb9cfdf43586	\N	{"format":1,"journal":"table/BJ01","number":43,"kind":"round","time":"2026-12-27T13:57:53.449134Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"OMWSyyGRMBbD67WZzK6r8Q","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-24a1-7f13-83fd-bb9cfdf43586","data":{"events":[{"type":"void","reason":"a card was misread"}],"outcome":{"engine":1,"status":"void","due":{"1":"0.00"}},"replaced_by":"01a2b7cb-24aa-7099-b23d-93aa4b4e36f1"},"posted":[{"id":"01a2b7cb-24aa-75f5-a054-ab5a2dcd0ab1","kind":"round_corrected","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-24a1-7f13-83fd-bb9cfdf43586","memo":"a card was misread","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2b7cb-24aa-7429-b4f8-846da080e6fa","code":"voided"}]}
1	44	round	2026-12-27 13:57:53.449134+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-24aa-7099-b23d-93aa4b4e36f1	\N	{"format":1,"journal":"table/BJ01","number":44,"kind":"round","time":"2026-12-27T13:57:53.449134Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"PZC-92OmLA72IFwGODvhrw","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-24aa-7099-b23d-93aa4b4e36f1","data":{"opening":{"number":16,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00"}],"source":"late","at":"2026-12-23T19:00:00Z","replaces":"01a2b7cb-24a1-7f13-83fd-bb9cfdf43586"},"events":[{"type":"card","card":"TS"},{"type":"card","card":"9H"},{"type":"card","card":"KD"},{"type":"card","card":"8C"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2b7cb-24aa-7818-821b-8c6706cf52df","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-24aa-7099-b23d-93aa4b4e36f1","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1}]}]}
1	46	round	2026-12-27 13:57:53.478634+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-24bc-7daf-9978-22cfe0c93dac	\N	{"format":1,"journal":"table/BJ01","number":46,"kind":"round","time":"2026-12-27T13:57:53.478634Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"43QSsdneF2MENHoE2rju9w","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-24bc-7daf-9978-22cfe0c93dac","data":{"events":[{"type":"correct","position":0,"event":{"type":"card","card":"4C"},"reason":"the wrong suit"}]}}
1	49	burn	2026-12-27 13:57:53.498121+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	\N	{"format":1,"journal":"table/BJ01","number":49,"kind":"burn","time":"2026-12-27T13:57:53.498121Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"gNEEDt4ng7fWMcsoAkegAg","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","data":{"events":[{"type":"burn","card":"3D"}]}}
1	51	shift_closed	2026-12-27 13:57:53.532979+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	\N	{"format":1,"journal":"table/BJ01","number":51,"kind":"shift_closed","time":"2026-12-27T13:57:53.532979Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"C2rLR98qjIper7fRn_MO4Q","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","data":{"chips":{"100":110},"roll":true,"dealer":"D-114","at":"2026-12-23T18:00:00-05:00"},"posted":[{"id":"01a2b7cb-2503-7132-a8c5-bbba246897ff","kind":"closer","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","moves":[{"source":"over_short:BJ01","target":"tray:BJ01","cents":742750,"purpose":"closer_difference"}]}]}
1	52	shift_opened	2026-12-27 13:57:53.532979+00	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	\N	\N	{"format":1,"journal":"table/BJ01","number":52,"kind":"shift_opened","time":"2026-12-27T13:57:53.532979Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"oFdT816XmiI2-Fx903Nwvw","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","data":{"gaming_day":"2026-12-23","rolled_from":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","chips":{"100":110},"dealer":"D-114","coverage":"partial","at":"2026-12-23T18:00:00-05:00","reference":null}}
1	56	countersigned	2026-12-27 13:57:53.597882+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2542-708c-820b-44bf379369e5	\N	{"format":1,"journal":"table/BJ01","number":56,"kind":"countersigned","time":"2026-12-27T13:57:53.597882Z","by":{"id":4,"name":"dealer","badge":"B-dealer","role":"dealer"},"salt":"S1cewXnI1YHtBtNj8RwHQw","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2542-708c-820b-44bf379369e5","data":{"paper":"closer","at":"2026-12-23T18:00:00-05:00","reference":null}}
1	57	round	2026-12-27 13:57:53.608783+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2553-7296-a556-366bf632fb02	\N	{"format":1,"journal":"table/BJ01","number":57,"kind":"round","time":"2026-12-27T13:57:53.608783Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"x0MTaOEXdw0nHbuAGUnVCA","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2553-7296-a556-366bf632fb02","data":{"opening":{"number":19,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00"}],"source":"late","at":"2026-12-23T17:00:00-05:00","reference":"L-7"},"events":[{"type":"card","card":"TH"},{"type":"card","card":"9D"},{"type":"card","card":"KS"},{"type":"card","card":"8H"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2b7cb-2553-7704-90db-3b3589e2ffc7","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2553-7296-a556-366bf632fb02","moves":[{"source":"over_short:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1}]}]}
1	47	round	2026-12-27 13:57:53.484277+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-24bc-7daf-9978-22cfe0c93dac	\N	{"format":1,"journal":"table/BJ01","number":47,"kind":"round","time":"2026-12-27T13:57:53.484277Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"jlvyfs-64owUszK2mc32cg","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-24bc-7daf-9978-22cfe0c93dac","data":{"events":[{"type":"bet","seat":1,"amount":"15.00"},{"type":"hit","seat":1},{"type":"shuffle"},{"type":"card","card":"JS"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2b7cb-24cc-7dd3-af00-0717f337feed","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-24bc-7daf-9978-22cfe0c93dac","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2b7cb-24cc-7bd5-b41a-1cd20629869e","code":"bet_changed","seat":1,"amount":"5.00"}]}
1	48	round	2026-12-27 13:57:53.491075+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-24d3-7300-ba7f-56c3fa37ec67	\N	{"format":1,"journal":"table/BJ01","number":48,"kind":"round","time":"2026-12-27T13:57:53.491075Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"wKAqMAMTtnYZ0FLlqu9_rw","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-24d3-7300-ba7f-56c3fa37ec67","data":{"opening":{"number":18,"shoe":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-23T14:00:00-05:00"},"events":[{"type":"card","card":"JC"},{"type":"card","card":"7S"},{"type":"card","card":"8D"},{"type":"card","card":"9C"},{"type":"stand","seat":1},{"type":"card","card":"3H"},{"type":"undo"},{"type":"undo"},{"type":"stand","seat":1},{"type":"card","card":"3H"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2b7cb-24d3-7a89-9c0b-4a0ddc4caf5d","kind":"round","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-24d3-7300-ba7f-56c3fa37ec67","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2b7cb-24d3-78dd-a9c4-649be436d978","code":"hole_card_exposed"}]}
1	50	coverage_changed	2026-12-27 13:57:53.51556+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	\N	{"format":1,"journal":"table/BJ01","number":50,"kind":"coverage_changed","time":"2026-12-27T13:57:53.515560Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"hyK3ceG-l2X323vl9BhLHg","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","data":{"coverage":"partial","reason":"the tablet was away"}}
1	53	closer_corrected	2026-12-27 13:57:53.567388+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	\N	{"format":1,"journal":"table/BJ01","number":53,"kind":"closer_corrected","time":"2026-12-27T13:57:53.567388Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"EmysqQzt29orubxlV0FGEQ","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","data":{"chips":{"100":111},"reason":"a chip was missed"},"posted":[{"id":"01a2b7cb-2521-799d-b692-906944dd7c4f","kind":"closer_corrected","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","memo":"a chip was missed","moves":[{"source":"over_short:BJ01","target":"tray:BJ01","cents":10000,"purpose":"closer_difference"}]}]}
1	54	opener_rebooked	2026-12-27 13:57:53.567388+00	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	\N	\N	{"format":1,"journal":"table/BJ01","number":54,"kind":"opener_rebooked","time":"2026-12-27T13:57:53.567388Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"VU4FCBkM1dAdHv6NAQ-SgQ","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","data":{"reason":"a chip was missed"},"posted":[{"id":"01a2b7cb-2525-73d6-ba92-7cc7bb063e49","kind":"opener_rebooked","day":"2026-12-23","period":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","memo":"a chip was missed","moves":[{"source":"tray:BJ01","target":"over_short:BJ01","cents":10000,"purpose":"opener_difference"}]}]}
1	55	opener_corrected	2026-12-27 13:57:53.567388+00	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	\N	\N	{"format":1,"journal":"table/BJ01","number":55,"kind":"opener_corrected","time":"2026-12-27T13:57:53.567388Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"jfButWfY8jQFA_Ma4F5hRw","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","data":{"chips":{"100":111},"reason":"a chip was missed"},"posted":[{"id":"01a2b7cb-2526-7271-96b4-9ccc71335dcc","kind":"opener_corrected","day":"2026-12-23","period":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","memo":"a chip was missed","moves":[{"source":"over_short:BJ01","target":"tray:BJ01","cents":10000,"purpose":"opener_difference"}]}]}
1	59	shoe_closed	2026-12-27 13:57:53.745027+00	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	\N	{"format":1,"journal":"table/BJ01","number":59,"kind":"shoe_closed","time":"2026-12-27T13:57:53.745027Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"PusU7BGvlZdH873PeTuKYg","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","subject":"01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6","data":{}}
1	60	shift_closed	2026-12-27 13:57:53.745027+00	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	\N	\N	{"format":1,"journal":"table/BJ01","number":60,"kind":"shift_closed","time":"2026-12-27T13:57:53.745027Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"J0UucKU0qgbyRLoxO1fMvA","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","data":{"chips":{"100":98},"at":"2026-12-23T23:00:00-05:00"},"posted":[{"id":"01a2b7cb-25d6-7933-a227-d16895cb8da5","kind":"closer","day":"2026-12-23","period":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","moves":[{"source":"tray:BJ01","target":"over_short:BJ01","cents":2500,"purpose":"closer_difference"}]}]}
1	62	count	2026-12-27 13:57:53.802935+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-260f-7630-b1d2-50edf07fd922	\N	{"format":1,"journal":"table/BJ01","number":62,"kind":"count","time":"2026-12-27T13:57:53.802935Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"84-AnMflGhN6amyYItAwOw","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-260f-7630-b1d2-50edf07fd922","data":{"cash":"11000.00"},"posted":[{"id":"01a2b7cb-2610-75eb-8fff-f453246578b5","kind":"count","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","moves":[{"source":"drop:BJ01","target":"cage_cash","cents":1100000,"purpose":"count"}]}]}
1	58	round	2026-12-27 13:57:53.689998+00	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	01a2b7cb-25a4-7a8d-ac02-489f349246c4	\N	{"format":1,"journal":"table/BJ01","number":58,"kind":"round","time":"2026-12-27T13:57:53.689998Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"9bQ2pvKm9mIzL3Ww0V65Kw","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","subject":"01a2b7cb-25a4-7a8d-ac02-489f349246c4","data":{"opening":{"number":20,"ruleset":{"code":"shoe","version":2},"rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{"perfect_pairs":{"identical":"25:1","same_colour":"12:1","mixed":"6:1"},"21+3":{"suited_trips":"100:1","straight_flush":"40:1","trips":"30:1","straight":"10:1","flush":"9:1"},"lucky_ladies":{"queens_of_hearts_with_dealer_natural":"1000:1","queens_of_hearts":"125:1","identical":"19:1","suited":"9:1","any_20":"4:1"},"match_the_dealer":{"suited":"11:1","unsuited":"4:1"},"royal_match":{"suited_king_queen":"25:1","suited":"2.5:1"}},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"25.00","player":"Zoë"},{"seat":4,"amount":"1250.00","player":"P-2"}],"source":"sheet","at":"2026-12-23T23:00:00Z","reference":"3"},"events":[{"type":"card","card":"8S"},{"type":"card","card":"KH"},{"type":"card","card":"9S"},{"type":"card","card":"8D"},{"type":"card","card":"9C"},{"type":"card","card":"QH"},{"type":"split","seat":1,"hand":1},{"type":"card","card":"3C","to":1,"hand":1},{"type":"double","seat":1,"hand":1},{"type":"card","card":"9H","to":1,"hand":1},{"type":"card","card":"TH","to":1,"hand":2},{"type":"stand","seat":1,"hand":2},{"type":"settle","paid":{"1":"25.00","4":"1250.00"}}],"outcome":{"engine":1,"status":"settled","due":{"1":"25.00","4":"0.00"},"paid":{"1":"25.00","4":"1250.00"}}},"posted":[{"id":"01a2b7cb-25a5-711b-a436-94ef5ca4e37a","kind":"round","day":"2026-12-23","period":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","subject":"01a2b7cb-25a4-7a8d-ac02-489f349246c4","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":2500,"purpose":"due","party":1},{"source":"tray:BJ01","target":"players:BJ01","cents":125000,"purpose":"mispay","party":4}]}],"raised":[{"id":"01a2b7cb-25a4-7f95-865b-d9d8a5987f12","code":"overpaid","seat":4,"amount":"1250.00"}]}
1	61	count	2026-12-27 13:57:53.775457+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-25f2-7783-aad1-06d3c036bbe3	\N	{"format":1,"journal":"table/BJ01","number":61,"kind":"count","time":"2026-12-27T13:57:53.775457Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"v1WpFRYOTtsWNokzcuRHvg","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-25f2-7783-aad1-06d3c036bbe3","data":{"cash":"11000.00"}}
1	63	count_reversed	2026-12-27 13:57:53.834341+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	\N	{"format":1,"journal":"table/BJ01","number":63,"kind":"count_reversed","time":"2026-12-27T13:57:53.834341Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"dwEcZRyJGagvANcCt5Rv-A","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","data":{"reason":"the wrong box"},"posted":[{"id":"01a2b7cb-262e-72b9-976d-00b1835bc898","kind":"count_reversed","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","memo":"the wrong box","moves":[{"source":"cage_cash","target":"drop:BJ01","cents":1100000,"purpose":"count"}]}]}
1	65	count	2026-12-27 13:57:53.890447+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2667-7158-944f-b1db7c36630a	\N	{"format":1,"journal":"table/BJ01","number":65,"kind":"count","time":"2026-12-27T13:57:53.890447Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"PkQWR6qfuQ0KZaPE1JM6JA","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-2667-7158-944f-b1db7c36630a","data":{"cash":"10900.00"},"posted":[{"id":"01a2b7cb-2668-70af-ac97-ae985b1660dc","kind":"count","day":"2026-12-23","period":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","moves":[{"source":"drop:BJ01","target":"drop_over_short:BJ01","cents":10000,"purpose":"count_difference"},{"source":"drop:BJ01","target":"cage_cash","cents":1090000,"purpose":"count"}]}]}
1	66	variances	2026-12-27 13:57:53.890447+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N	\N	{"format":1,"journal":"table/BJ01","number":66,"kind":"variances","time":"2026-12-27T13:57:53.890447Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"dAcIM3-qEZxeQTr9zxSP8g","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","data":{},"raised":[{"id":"01a2b7cb-266e-7689-8bf5-5bb552d167ed","code":"drop_variance","amount":"100.00"}]}
1	68	count	2026-12-27 13:57:53.947573+00	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	01a2b7cb-26a0-7db9-8116-8c12667fa62f	\N	{"format":1,"journal":"table/BJ01","number":68,"kind":"count","time":"2026-12-27T13:57:53.947573Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"n3Sm29pz5FSj6fCwXW4nAQ","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","subject":"01a2b7cb-26a0-7db9-8116-8c12667fa62f","data":{"cash":"0.00"}}
1	69	finding_resolved	2026-12-27 13:57:53.991626+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-266e-7689-8bf5-5bb552d167ed	\N	{"format":1,"journal":"table/BJ01","number":69,"kind":"finding_resolved","time":"2026-12-27T13:57:53.991626Z","by":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"},"salt":"hBb-vQhoHnPeKfhRh1iEjg","shift":"01a2b7cb-22de-7d5f-b91b-cea31c586a9a","subject":"01a2b7cb-266e-7689-8bf5-5bb552d167ed","data":{"note":"A bill stuck in the slot."}}
1	72	closer_corrected	2026-12-27 13:57:54.040842+00	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	\N	\N	{"format":1,"journal":"table/BJ01","number":72,"kind":"closer_corrected","time":"2026-12-27T13:57:54.040842Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"hpppFe5A-p7cOiRqX74WMQ","shift":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","data":{"chips":{"100":99},"reason":"found on the recount"},"posted":[{"id":"01a2b7cb-26fb-7af5-8234-5576a579bfd7","kind":"closer_corrected","day":"2026-12-27","corrects":"01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f","memo":"found on the recount","moves":[{"source":"over_short:BJ01","target":"tray:BJ01","cents":10000,"purpose":"closer_difference"}]}],"raised":[{"id":"01a2b7cb-26fe-7d86-9f43-563570442cbf","code":"changed_after_sign_off"}]}
2	2	shoe_opened	2026-12-27 13:57:54.083088+00	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	01a2b7cb-2724-75ef-82a1-1b2905a1b8a7	\N	{"format":1,"journal":"table/BJ02","number":2,"kind":"shoe_opened","time":"2026-12-27T13:57:54.083088Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"1qncarxAUDSOtEoE_zyISA","shift":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","subject":"01a2b7cb-2724-75ef-82a1-1b2905a1b8a7","data":{"ruleset":{"code":"single_deck","version":1},"rules":{"decks":1,"pack":"standard","face_down":true,"continuous_shuffle":false,"dealer_hits_soft_17":true,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"late","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1},"at":"2026-12-25T10:00:00-05:00"}}
2	4	shoe_closed	2026-12-27 13:57:54.102332+00	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	01a2b7cb-2724-75ef-82a1-1b2905a1b8a7	\N	{"format":1,"journal":"table/BJ02","number":4,"kind":"shoe_closed","time":"2026-12-27T13:57:54.102332Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"l9hzcjSuCPQd5mDnpLtnxg","shift":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","subject":"01a2b7cb-2724-75ef-82a1-1b2905a1b8a7","data":{}}
2	5	shift_closed	2026-12-27 13:57:54.102332+00	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	\N	\N	{"format":1,"journal":"table/BJ02","number":5,"kind":"shift_closed","time":"2026-12-27T13:57:54.102332Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"fxMreehRapPlL1gCWdeJPw","shift":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","data":{"chips":{"5":200,"25":160,"100":50},"at":"2026-12-25T12:00:00-05:00"},"posted":[{"id":"01a2b7cb-273a-71d6-9512-da475b1ea2c0","kind":"closer","day":"2026-12-25","period":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","moves":[{"source":"over_short:BJ02","target":"tray:BJ02","cents":1000,"purpose":"closer_difference"}]}]}
2	1	shift_opened	2026-12-27 13:57:54.059985+00	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	\N	\N	{"format":1,"journal":"table/BJ02","number":1,"kind":"shift_opened","time":"2026-12-27T13:57:54.059985Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"vmDUGgTyA-pYjedTbk9mmA","shift":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","data":{"gaming_day":"2026-12-25","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-300","coverage":"full","at":"2026-12-25T10:00:00-05:00","reference":null},"posted":[{"id":"01a2b7cb-2716-77e3-8fbd-e0758296ef8b","kind":"opener","day":"2026-12-25","period":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","moves":[{"source":"cage","target":"tray:BJ02","cents":1000000,"purpose":"opener"}]}]}
2	3	round	2026-12-27 13:57:54.090536+00	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	01a2b7cb-272a-7b13-ae6b-5ecaa190703c	\N	{"format":1,"journal":"table/BJ02","number":3,"kind":"round","time":"2026-12-27T13:57:54.090536Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"dB_cScJQsUla_ORKtc2zwg","shift":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","subject":"01a2b7cb-272a-7b13-ae6b-5ecaa190703c","data":{"opening":{"number":1,"shoe":"01a2b7cb-2724-75ef-82a1-1b2905a1b8a7","ruleset":{"code":"single_deck","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-25T11:00:00-05:00"},"events":[{"type":"card","card":"??"},{"type":"card","card":"9H"},{"type":"card","card":"??"},{"type":"card","card":"8C"},{"type":"stand","seat":1},{"type":"reveal","card":"TS","to":1},{"type":"reveal","card":"TS","to":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2b7cb-272b-71cc-9ce4-86d7df5cf02e","kind":"round","day":"2026-12-25","period":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","subject":"01a2b7cb-272a-7b13-ae6b-5ecaa190703c","moves":[{"source":"tray:BJ02","target":"players:BJ02","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2b7cb-272b-7019-867e-8ca443560be7","code":"impossible_card"}]}
2	7	count	2026-12-27 13:57:54.122914+00	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	01a2b7cb-274e-7117-afaa-a723e855efa9	\N	{"format":1,"journal":"table/BJ02","number":7,"kind":"count","time":"2026-12-27T13:57:54.122914Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"fdVFdT0E0JQd3PNgd8rx8g","shift":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","subject":"01a2b7cb-274e-7117-afaa-a723e855efa9","data":{"cash":"0.00"}}
2	8	count	2026-12-27 13:57:54.137279+00	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	01a2b7cb-275c-74ec-8aaa-17fab7c97ba8	\N	{"format":1,"journal":"table/BJ02","number":8,"kind":"count","time":"2026-12-27T13:57:54.137279Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"PXix0vJzGbIxrLWs0ydUAA","shift":"01a2b7cb-2710-7313-8e92-1f89d09ac8a3","subject":"01a2b7cb-275c-74ec-8aaa-17fab7c97ba8","data":{"cash":"0.00"}}
3	2	shoe_opened	2026-12-27 13:57:54.173267+00	01a2b7cb-276d-75fe-97b3-2c494c25084c	01a2b7cb-277e-76e8-b058-0a8249ecc90d	\N	{"format":1,"journal":"table/BJ03","number":2,"kind":"shoe_opened","time":"2026-12-27T13:57:54.173267Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"D_zwPIyd3jmZUgWa1CSQGg","shift":"01a2b7cb-276d-75fe-97b3-2c494c25084c","subject":"01a2b7cb-277e-76e8-b058-0a8249ecc90d","data":{"ruleset":{"code":"european","version":1},"rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"none","natural_takes":"all","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"9-11","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1},"at":"2026-12-25T10:00:00-05:00"}}
3	4	shoe_closed	2026-12-27 13:57:54.189965+00	01a2b7cb-276d-75fe-97b3-2c494c25084c	01a2b7cb-277e-76e8-b058-0a8249ecc90d	\N	{"format":1,"journal":"table/BJ03","number":4,"kind":"shoe_closed","time":"2026-12-27T13:57:54.189965Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"t5fmsqIuCdc4-wxT12hfoA","shift":"01a2b7cb-276d-75fe-97b3-2c494c25084c","subject":"01a2b7cb-277e-76e8-b058-0a8249ecc90d","data":{}}
3	5	shift_closed	2026-12-27 13:57:54.189965+00	01a2b7cb-276d-75fe-97b3-2c494c25084c	\N	\N	{"format":1,"journal":"table/BJ03","number":5,"kind":"shift_closed","time":"2026-12-27T13:57:54.189965Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"5FpEwzroKnXrCRJHZywV9A","shift":"01a2b7cb-276d-75fe-97b3-2c494c25084c","data":{"chips":{"5":200,"25":160,"100":50},"at":"2026-12-25T12:00:00-05:00"},"posted":[{"id":"01a2b7cb-2791-794e-8ce2-e623baad3bc8","kind":"closer","day":"2026-12-25","period":"01a2b7cb-276d-75fe-97b3-2c494c25084c","moves":[{"source":"tray:BJ03","target":"over_short:BJ03","cents":2000,"purpose":"closer_difference"}]}]}
3	6	variances	2026-12-27 13:57:54.189965+00	01a2b7cb-276d-75fe-97b3-2c494c25084c	\N	\N	{"format":1,"journal":"table/BJ03","number":6,"kind":"variances","time":"2026-12-27T13:57:54.189965Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"O6wv6K-i8yCBGEavnxHIPw","shift":"01a2b7cb-276d-75fe-97b3-2c494c25084c","data":{},"raised":[{"id":"01a2b7cb-2795-79c4-87ad-88fa7fcc7e09","code":"tray_variance","amount":"20.00"}]}
3	8	count	2026-12-27 13:57:54.227815+00	01a2b7cb-276d-75fe-97b3-2c494c25084c	01a2b7cb-27b6-7e53-a921-625c284fd8eb	\N	{"format":1,"journal":"table/BJ03","number":8,"kind":"count","time":"2026-12-27T13:57:54.227815Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"z5FG8-_xEid5vrwE4ZHihA","shift":"01a2b7cb-276d-75fe-97b3-2c494c25084c","subject":"01a2b7cb-27b6-7e53-a921-625c284fd8eb","data":{"cash":"0.00"}}
4	2	shoe_opened	2026-12-27 13:57:54.26953+00	01a2b7cb-27c8-78ce-9bad-0f57b129259b	01a2b7cb-27df-7617-a337-c8818b4316ba	\N	{"format":1,"journal":"table/BJ04","number":2,"kind":"shoe_opened","time":"2026-12-27T13:57:54.269530Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"oT7Yy2-y8MJuw5watrnpQw","shift":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","subject":"01a2b7cb-27df-7617-a337-c8818b4316ba","data":{"ruleset":{"code":"double_exposure","version":1},"rules":{"decks":8,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"exposed","natural_takes":"original","natural_pays":"1:1","black_jack_pays":null,"natural_tie":"player","ties":"dealer","player_21_wins":false,"charlie":null,"double_on":"9-11","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":false,"even_money":false,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1},"at":"2026-12-25T10:00:00-05:00"}}
4	4	shoe_closed	2026-12-27 13:57:54.2946+00	01a2b7cb-27c8-78ce-9bad-0f57b129259b	01a2b7cb-27df-7617-a337-c8818b4316ba	\N	{"format":1,"journal":"table/BJ04","number":4,"kind":"shoe_closed","time":"2026-12-27T13:57:54.294600Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"wZ3rjE3UT9ioujT5cKm6Lw","shift":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","subject":"01a2b7cb-27df-7617-a337-c8818b4316ba","data":{}}
3	1	shift_opened	2026-12-27 13:57:54.153876+00	01a2b7cb-276d-75fe-97b3-2c494c25084c	\N	\N	{"format":1,"journal":"table/BJ03","number":1,"kind":"shift_opened","time":"2026-12-27T13:57:54.153876Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"we6hBXM-4lCX33yblcYdDQ","shift":"01a2b7cb-276d-75fe-97b3-2c494c25084c","data":{"gaming_day":"2026-12-25","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-300","coverage":"full","at":"2026-12-25T10:00:00-05:00","reference":null},"posted":[{"id":"01a2b7cb-2770-7773-b8e9-f168304d9cc9","kind":"opener","day":"2026-12-25","period":"01a2b7cb-276d-75fe-97b3-2c494c25084c","moves":[{"source":"cage","target":"tray:BJ03","cents":1000000,"purpose":"opener"}]}]}
3	3	round	2026-12-27 13:57:54.179579+00	01a2b7cb-276d-75fe-97b3-2c494c25084c	01a2b7cb-2783-7b3f-bf70-1e967c3a8ae3	\N	{"format":1,"journal":"table/BJ03","number":3,"kind":"round","time":"2026-12-27T13:57:54.179579Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"np6-Y4EaxO85wKRXU95VTQ","shift":"01a2b7cb-276d-75fe-97b3-2c494c25084c","subject":"01a2b7cb-2783-7b3f-bf70-1e967c3a8ae3","data":{"opening":{"number":1,"shoe":"01a2b7cb-277e-76e8-b058-0a8249ecc90d","ruleset":{"code":"european","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-25T11:00:00-05:00"},"events":[{"type":"card","card":"6S"},{"type":"card","card":"TH"},{"type":"card","card":"5D"},{"type":"double","seat":1},{"type":"card","card":"9C"},{"type":"card","card":"AS"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-20.00"}}},"posted":[{"id":"01a2b7cb-2783-7f84-9336-06a865e32f63","kind":"round","day":"2026-12-25","period":"01a2b7cb-276d-75fe-97b3-2c494c25084c","subject":"01a2b7cb-2783-7b3f-bf70-1e967c3a8ae3","moves":[{"source":"players:BJ03","target":"tray:BJ03","cents":2000,"purpose":"due","party":1}]}]}
3	7	count	2026-12-27 13:57:54.209663+00	01a2b7cb-276d-75fe-97b3-2c494c25084c	01a2b7cb-27a4-7af6-80fc-91695b5680d1	\N	{"format":1,"journal":"table/BJ03","number":7,"kind":"count","time":"2026-12-27T13:57:54.209663Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"dqZxDJ7NviFalCJP1i1zfA","shift":"01a2b7cb-276d-75fe-97b3-2c494c25084c","subject":"01a2b7cb-27a4-7af6-80fc-91695b5680d1","data":{"cash":"0.00"}}
4	1	shift_opened	2026-12-27 13:57:54.243441+00	01a2b7cb-27c8-78ce-9bad-0f57b129259b	\N	\N	{"format":1,"journal":"table/BJ04","number":1,"kind":"shift_opened","time":"2026-12-27T13:57:54.243441Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"HSkJECcW-_7lv7Yvmq6LzQ","shift":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","data":{"gaming_day":"2026-12-25","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-300","coverage":"full","at":"2026-12-25T10:00:00-05:00","reference":null},"posted":[{"id":"01a2b7cb-27cc-7f09-b0f0-a1b3ddede523","kind":"opener","day":"2026-12-25","period":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","moves":[{"source":"cage","target":"tray:BJ04","cents":1000000,"purpose":"opener"}]}]}
4	3	round	2026-12-27 13:57:54.278817+00	01a2b7cb-27c8-78ce-9bad-0f57b129259b	01a2b7cb-27e6-7faf-9a35-83fec7273a2e	\N	{"format":1,"journal":"table/BJ04","number":3,"kind":"round","time":"2026-12-27T13:57:54.278817Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"PqCaUmYYiCJCFS2JxByT9w","shift":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","subject":"01a2b7cb-27e6-7faf-9a35-83fec7273a2e","data":{"opening":{"number":1,"shoe":"01a2b7cb-27df-7617-a337-c8818b4316ba","ruleset":{"code":"double_exposure","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-25T11:00:00-05:00"},"events":[{"type":"card","card":"TS"},{"type":"card","card":"9H"},{"type":"card","card":"9D"},{"type":"card","card":"KC"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2b7cb-27e7-73f3-a07b-565edc726b09","kind":"round","day":"2026-12-25","period":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","subject":"01a2b7cb-27e6-7faf-9a35-83fec7273a2e","moves":[{"source":"players:BJ04","target":"tray:BJ04","cents":1000,"purpose":"due","party":1}]}]}
4	7	count	2026-12-27 13:57:54.321667+00	01a2b7cb-27c8-78ce-9bad-0f57b129259b	01a2b7cb-2819-7494-956e-2851d8d9656d	\N	{"format":1,"journal":"table/BJ04","number":7,"kind":"count","time":"2026-12-27T13:57:54.321667Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"EQlI1-od4yWh0ySN8h8dfQ","shift":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","subject":"01a2b7cb-2819-7494-956e-2851d8d9656d","data":{"cash":"0.00"}}
5	1	shift_opened	2026-12-27 13:57:54.362304+00	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	\N	\N	{"format":1,"journal":"table/BJ05","number":1,"kind":"shift_opened","time":"2026-12-27T13:57:54.362304Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"4ZCk6QYk2qUQ1TkTOzil6Q","shift":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","data":{"gaming_day":"2026-12-25","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-300","coverage":"full","at":"2026-12-25T10:00:00-05:00","reference":null},"posted":[{"id":"01a2b7cb-2844-757d-89c7-76e24c35551f","kind":"opener","day":"2026-12-25","period":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","moves":[{"source":"cage","target":"tray:BJ05","cents":1000000,"purpose":"opener"}]}]}
5	3	round	2026-12-27 13:57:54.401517+00	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	01a2b7cb-2861-7ab8-88e1-e298be3c7242	\N	{"format":1,"journal":"table/BJ05","number":3,"kind":"round","time":"2026-12-27T13:57:54.401517Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"B7TxIZK0XyLb8BZPGKI2aQ","shift":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","subject":"01a2b7cb-2861-7ab8-88e1-e298be3c7242","data":{"opening":{"number":1,"shoe":"01a2b7cb-2859-7013-87bd-6bd098ae8472","ruleset":{"code":"spanish_21","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-25T11:00:00-05:00"},"events":[{"type":"card","card":"6S"},{"type":"card","card":"9H"},{"type":"card","card":"7S"},{"type":"card","card":"KC"},{"type":"hit","seat":1},{"type":"card","card":"8S"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"30.00"}}},"posted":[{"id":"01a2b7cb-2862-7116-bd34-39c3d50ba02d","kind":"round","day":"2026-12-25","period":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","subject":"01a2b7cb-2861-7ab8-88e1-e298be3c7242","moves":[{"source":"tray:BJ05","target":"players:BJ05","cents":3000,"purpose":"due","party":1}]}]}
5	8	count	2026-12-27 13:57:54.451096+00	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	01a2b7cb-2897-7ce1-99a8-b58a35425a3b	\N	{"format":1,"journal":"table/BJ05","number":8,"kind":"count","time":"2026-12-27T13:57:54.451096Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"Hf09rq1Nnsv0xwpwnpmwDg","shift":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","subject":"01a2b7cb-2897-7ce1-99a8-b58a35425a3b","data":{"cash":"0.00"}}
6	1	shift_opened	2026-12-27 13:57:54.496622+00	01a2b7cb-28c4-7401-ac22-0969de579867	\N	\N	{"format":1,"journal":"table/BJ06","number":1,"kind":"shift_opened","time":"2026-12-27T13:57:54.496622Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"HKOzWeYHmA2QkNUUSDKzBA","shift":"01a2b7cb-28c4-7401-ac22-0969de579867","data":{"gaming_day":"2026-12-25","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-300","coverage":"full","at":"2026-12-25T10:00:00-05:00","reference":null},"posted":[{"id":"01a2b7cb-28c7-7751-996e-d00bf596f879","kind":"opener","day":"2026-12-25","period":"01a2b7cb-28c4-7401-ac22-0969de579867","moves":[{"source":"cage","target":"tray:BJ06","cents":1000000,"purpose":"opener"}]}]}
4	5	shift_closed	2026-12-27 13:57:54.2946+00	01a2b7cb-27c8-78ce-9bad-0f57b129259b	\N	\N	{"format":1,"journal":"table/BJ04","number":5,"kind":"shift_closed","time":"2026-12-27T13:57:54.294600Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"C6PbycMnbPGA42W22Jzy9Q","shift":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","data":{"chips":{"5":200,"25":160,"100":50},"at":"2026-12-25T12:00:00-05:00"},"posted":[{"id":"01a2b7cb-27fb-7f2b-9eaf-e32c581dda1c","kind":"closer","day":"2026-12-25","period":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","moves":[{"source":"tray:BJ04","target":"over_short:BJ04","cents":1000,"purpose":"closer_difference"}]}]}
4	6	variances	2026-12-27 13:57:54.2946+00	01a2b7cb-27c8-78ce-9bad-0f57b129259b	\N	\N	{"format":1,"journal":"table/BJ04","number":6,"kind":"variances","time":"2026-12-27T13:57:54.294600Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"p_C_uw4QJiTx0KraXYXjdQ","shift":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","data":{},"raised":[{"id":"01a2b7cb-2800-7b09-adc4-42fe28ef0249","code":"tray_variance","amount":"10.00"}]}
4	8	count	2026-12-27 13:57:54.342512+00	01a2b7cb-27c8-78ce-9bad-0f57b129259b	01a2b7cb-282a-7fc8-982c-43b27c5cc7d4	\N	{"format":1,"journal":"table/BJ04","number":8,"kind":"count","time":"2026-12-27T13:57:54.342512Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"u6IupjzCc59BW7nzS3LbKA","shift":"01a2b7cb-27c8-78ce-9bad-0f57b129259b","subject":"01a2b7cb-282a-7fc8-982c-43b27c5cc7d4","data":{"cash":"0.00"}}
5	2	shoe_opened	2026-12-27 13:57:54.391186+00	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	01a2b7cb-2859-7013-87bd-6bd098ae8472	\N	{"format":1,"journal":"table/BJ05","number":2,"kind":"shoe_opened","time":"2026-12-27T13:57:54.391186Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"bBqd436NQwJtUrhBn6h0ZQ","shift":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","subject":"01a2b7cb-2859-7013-87bd-6bd098ae8472","data":{"ruleset":{"code":"spanish_21","version":1},"rules":{"decks":6,"pack":"spanish","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"player","ties":"push","player_21_wins":true,"charlie":null,"double_on":"any_cards","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"all_doubles","max_hands":4,"split_by":"value","resplit_aces":true,"hit_split_aces":true,"surrender":"late","insurance":true,"even_money":false,"bonuses":true,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1},"at":"2026-12-25T10:00:00-05:00"}}
5	4	round	2026-12-27 13:57:54.409486+00	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	01a2b7cb-2869-7a37-b0bc-902d732e8d54	\N	{"format":1,"journal":"table/BJ05","number":4,"kind":"round","time":"2026-12-27T13:57:54.409486Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"HbYxs9g1ovGT505TAU6KQw","shift":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","subject":"01a2b7cb-2869-7a37-b0bc-902d732e8d54","data":{"opening":{"number":2,"shoe":"01a2b7cb-2859-7013-87bd-6bd098ae8472","ruleset":{"code":"spanish_21","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-25T11:00:00-05:00"},"events":[{"type":"card","card":"5C"},{"type":"card","card":"9D"},{"type":"card","card":"6D"},{"type":"card","card":"KH"},{"type":"double","seat":1},{"type":"card","card":"2C"},{"type":"rescue","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2b7cb-2869-7fad-b155-eb8fff1e32a5","kind":"round","day":"2026-12-25","period":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","subject":"01a2b7cb-2869-7a37-b0bc-902d732e8d54","moves":[{"source":"players:BJ05","target":"tray:BJ05","cents":1000,"purpose":"due","party":1}]}]}
5	5	shoe_closed	2026-12-27 13:57:54.424937+00	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	01a2b7cb-2859-7013-87bd-6bd098ae8472	\N	{"format":1,"journal":"table/BJ05","number":5,"kind":"shoe_closed","time":"2026-12-27T13:57:54.424937Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"O6QA4YLiyUYal3TUd1YT8w","shift":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","subject":"01a2b7cb-2859-7013-87bd-6bd098ae8472","data":{}}
5	6	shift_closed	2026-12-27 13:57:54.424937+00	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	\N	\N	{"format":1,"journal":"table/BJ05","number":6,"kind":"shift_closed","time":"2026-12-27T13:57:54.424937Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"NuiCcUvGS9SR_X0QO38Tug","shift":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","data":{"chips":{"5":200,"25":160,"100":50},"at":"2026-12-25T12:00:00-05:00"},"posted":[{"id":"01a2b7cb-287d-7887-b50a-720acd8a3f2e","kind":"closer","day":"2026-12-25","period":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","moves":[{"source":"over_short:BJ05","target":"tray:BJ05","cents":2000,"purpose":"closer_difference"}]}]}
5	7	variances	2026-12-27 13:57:54.424937+00	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	\N	\N	{"format":1,"journal":"table/BJ05","number":7,"kind":"variances","time":"2026-12-27T13:57:54.424937Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"RDayBdS-3LUx3MqOkxALxA","shift":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","data":{},"raised":[{"id":"01a2b7cb-2882-79b8-b83a-9931412b6302","code":"tray_variance","amount":"20.00"}]}
5	9	count	2026-12-27 13:57:54.483574+00	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	01a2b7cb-28b6-7b86-8e7b-171d249ffabd	\N	{"format":1,"journal":"table/BJ05","number":9,"kind":"count","time":"2026-12-27T13:57:54.483574Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"uH4wqQDZHYpvNjzwC2mHXQ","shift":"01a2b7cb-283f-7fd3-a332-3c57b5ba263a","subject":"01a2b7cb-28b6-7b86-8e7b-171d249ffabd","data":{"cash":"0.00"}}
6	2	shoe_opened	2026-12-27 13:57:54.513678+00	01a2b7cb-28c4-7401-ac22-0969de579867	01a2b7cb-28d2-7ec6-9a5e-c0f3a0bee44b	\N	{"format":1,"journal":"table/BJ06","number":2,"kind":"shoe_opened","time":"2026-12-27T13:57:54.513678Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"H3CUUdaim74D7-wy1F3S6A","shift":"01a2b7cb-28c4-7401-ac22-0969de579867","subject":"01a2b7cb-28d2-7ec6-9a5e-c0f3a0bee44b","data":{"ruleset":{"code":"player_banker","version":1},"rules":{"decks":1,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":false,"even_money":false,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"player","bank_rounds":1},"at":"2026-12-25T10:00:00-05:00"}}
6	5	shoe_closed	2026-12-27 13:57:54.539405+00	01a2b7cb-28c4-7401-ac22-0969de579867	01a2b7cb-28d2-7ec6-9a5e-c0f3a0bee44b	\N	{"format":1,"journal":"table/BJ06","number":5,"kind":"shoe_closed","time":"2026-12-27T13:57:54.539405Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"kJlyGN_-jVN3gVgyJFvjUQ","shift":"01a2b7cb-28c4-7401-ac22-0969de579867","subject":"01a2b7cb-28d2-7ec6-9a5e-c0f3a0bee44b","data":{}}
6	3	round	2026-12-27 13:57:54.52164+00	01a2b7cb-28c4-7401-ac22-0969de579867	01a2b7cb-28d9-7c27-a800-6044fe503a0d	\N	{"format":1,"journal":"table/BJ06","number":3,"kind":"round","time":"2026-12-27T13:57:54.521640Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"IPRhmIn8ULy11cPxDmXkuA","shift":"01a2b7cb-28c4-7401-ac22-0969de579867","subject":"01a2b7cb-28d9-7c27-a800-6044fe503a0d","data":{"opening":{"number":1,"shoe":"01a2b7cb-28d2-7ec6-9a5e-c0f3a0bee44b","ruleset":{"code":"player_banker","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00","fee":"0.50"}],"banker":{"player":"P-9","seat":7,"fee":"1.00"},"at":"2026-12-25T11:00:00-05:00"},"events":[{"type":"card","card":"TS"},{"type":"card","card":"9H"},{"type":"card","card":"KD"},{"type":"card","card":"8C"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2b7cb-28da-703b-947f-048a11ae75f3","kind":"round","day":"2026-12-25","period":"01a2b7cb-28c4-7401-ac22-0969de579867","subject":"01a2b7cb-28d9-7c27-a800-6044fe503a0d","moves":[{"source":"banker:BJ06","target":"players:BJ06","cents":1000,"purpose":"due","party":1},{"source":"players:BJ06","target":"tray:BJ06","cents":50,"purpose":"fee","party":1},{"source":"banker:BJ06","target":"tray:BJ06","cents":100,"purpose":"fee","party":7}]}]}
6	4	round	2026-12-27 13:57:54.527512+00	01a2b7cb-28c4-7401-ac22-0969de579867	01a2b7cb-28df-7a1a-aa21-5e05e22b31f4	\N	{"format":1,"journal":"table/BJ06","number":4,"kind":"round","time":"2026-12-27T13:57:54.527512Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"Nbh6vFBCDs5KOV-HuKRqOg","shift":"01a2b7cb-28c4-7401-ac22-0969de579867","subject":"01a2b7cb-28df-7a1a-aa21-5e05e22b31f4","data":{"opening":{"number":2,"shoe":"01a2b7cb-28d2-7ec6-9a5e-c0f3a0bee44b","ruleset":{"code":"player_banker","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00","fee":"0.50"}],"banker":{"player":"P-9","seat":7,"fee":"1.00"},"at":"2026-12-25T11:00:00-05:00"},"events":[{"type":"card","card":"TH"},{"type":"card","card":"9D"},{"type":"card","card":"7D"},{"type":"card","card":"KC"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2b7cb-28df-7fc6-b2ae-00c0bba9a9d3","kind":"round","day":"2026-12-25","period":"01a2b7cb-28c4-7401-ac22-0969de579867","subject":"01a2b7cb-28df-7a1a-aa21-5e05e22b31f4","moves":[{"source":"players:BJ06","target":"banker:BJ06","cents":1000,"purpose":"due","party":1},{"source":"players:BJ06","target":"tray:BJ06","cents":50,"purpose":"fee","party":1},{"source":"banker:BJ06","target":"tray:BJ06","cents":100,"purpose":"fee","party":7}]}],"raised":[{"id":"01a2b7cb-28df-7e04-82bb-daf1b323054e","code":"bank_not_rotated"}]}
0	57	repayment	2026-12-27 13:57:54.576051+00	\N	01a2b7cb-2918-71eb-9efe-649d5ca3968d	\N	{"format":1,"journal":"house","number":57,"kind":"repayment","time":"2026-12-27T13:57:54.576051Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"TuAEq_nVorq_YncVfYA3Yw","subject":"01a2b7cb-2918-71eb-9efe-649d5ca3968d","data":{"tender":"cash","amount":"150.00","table":null,"shift":null,"at":"2026-12-25T14:00:00-05:00","reference":null,"marker":1},"posted":[{"id":"01a2b7cb-2919-71c9-a957-10343a36180c","kind":"repayment","day":"2026-12-25","subject":"01a2b7cb-2918-71eb-9efe-649d5ca3968d","moves":[{"source":"patrons_cash","target":"cage_cash","cents":15000,"purpose":"repayment"},{"source":"cage_markers","target":"patrons_credit","cents":15000,"purpose":"repayment"}]}]}
5	10	shift_opened	2026-12-27 13:57:54.621001+00	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	\N	\N	{"format":1,"journal":"table/BJ05","number":10,"kind":"shift_opened","time":"2026-12-27T13:57:54.621001Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"Oa2-lq9Hmv43UL53JKVnpg","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","data":{"gaming_day":"2026-12-27","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-114","coverage":"full","at":null,"reference":null}}
3	9	shift_opened	2026-12-27 13:57:54.678119+00	01a2b7cb-297b-783f-8d98-df845c57fb2a	\N	\N	{"format":1,"journal":"table/BJ03","number":9,"kind":"shift_opened","time":"2026-12-27T13:57:54.678119Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"3kvYYLMHVFe7hm_dMTx5Vw","shift":"01a2b7cb-297b-783f-8d98-df845c57fb2a","data":{"gaming_day":"2026-12-27","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-114","coverage":"full","at":null,"reference":null}}
5	11	shoe_opened	2026-12-27 13:57:54.703241+00	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-2990-7f1f-889d-333e988fae68	\N	{"format":1,"journal":"table/BJ05","number":11,"kind":"shoe_opened","time":"2026-12-27T13:57:54.703241Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"FGwkxQv6IQf8DhB0EEBM6A","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-2990-7f1f-889d-333e988fae68","data":{"ruleset":{"code":"spanish_21","version":1},"rules":{"decks":6,"pack":"spanish","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"player","ties":"push","player_21_wins":true,"charlie":null,"double_on":"any_cards","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"all_doubles","max_hands":4,"split_by":"value","resplit_aces":true,"hit_split_aces":true,"surrender":"late","insurance":true,"even_money":false,"bonuses":true,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
1	75	shoe_opened	2026-12-27 13:57:54.721754+00	01a2b7cb-2928-7aca-83c7-2bede9d2f5c9	01a2b7cb-29a3-72f2-a7b0-3b8c6d6d100c	\N	{"format":1,"journal":"table/BJ01","number":75,"kind":"shoe_opened","time":"2026-12-27T13:57:54.721754Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"bU0e1DFcIgbZdIDp4Uj_WQ","shift":"01a2b7cb-2928-7aca-83c7-2bede9d2f5c9","subject":"01a2b7cb-29a3-72f2-a7b0-3b8c6d6d100c","data":{"ruleset":{"code":"shoe","version":2},"rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{"perfect_pairs":{"identical":"25:1","same_colour":"12:1","mixed":"6:1"},"21+3":{"suited_trips":"100:1","straight_flush":"40:1","trips":"30:1","straight":"10:1","flush":"9:1"},"lucky_ladies":{"queens_of_hearts_with_dealer_natural":"1000:1","queens_of_hearts":"125:1","identical":"19:1","suited":"9:1","any_20":"4:1"},"match_the_dealer":{"suited":"11:1","unsuited":"4:1"},"royal_match":{"suited_king_queen":"25:1","suited":"2.5:1"}},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
6	6	shift_closed	2026-12-27 13:57:54.539405+00	01a2b7cb-28c4-7401-ac22-0969de579867	\N	\N	{"format":1,"journal":"table/BJ06","number":6,"kind":"shift_closed","time":"2026-12-27T13:57:54.539405Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"G3PlsoU_Iwuvw_OJwn-b1w","shift":"01a2b7cb-28c4-7401-ac22-0969de579867","data":{"chips":{"5":200,"25":160,"100":50},"at":"2026-12-25T12:00:00-05:00"},"posted":[{"id":"01a2b7cb-28ef-70cb-991b-2b1b49bd151a","kind":"closer","day":"2026-12-25","period":"01a2b7cb-28c4-7401-ac22-0969de579867","moves":[{"source":"tray:BJ06","target":"over_short:BJ06","cents":300,"purpose":"closer_difference"}]}]}
0	56	marker_to_cage	2026-12-27 13:57:54.56325+00	\N	01a2b7cb-2349-7346-87e4-8bd6fc6c46f5	\N	{"format":1,"journal":"house","number":56,"kind":"marker_to_cage","time":"2026-12-27T13:57:54.563250Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"bznQ6QrnabzhUCMnMQmV-w","subject":"01a2b7cb-2349-7346-87e4-8bd6fc6c46f5","data":{"at":"2026-12-25T13:00:00-05:00","reference":null,"marker":1},"posted":[{"id":"01a2b7cb-2905-7d11-9e3b-1aff988ab464","kind":"marker_to_cage","day":"2026-12-27","subject":"01a2b7cb-2349-7346-87e4-8bd6fc6c46f5","moves":[{"source":"markers:BJ01","target":"cage_markers","cents":40000,"purpose":"to_cage"}]}]}
1	73	shift_opened	2026-12-27 13:57:54.595156+00	01a2b7cb-2928-7aca-83c7-2bede9d2f5c9	\N	\N	{"format":1,"journal":"table/BJ01","number":73,"kind":"shift_opened","time":"2026-12-27T13:57:54.595156Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"AQV1PZEEpZjhFtGw9OL7gA","shift":"01a2b7cb-2928-7aca-83c7-2bede9d2f5c9","data":{"gaming_day":"2026-12-27","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-114","coverage":"full","at":null,"reference":null},"posted":[{"id":"01a2b7cb-292d-756e-81b7-fd67a1bee611","kind":"opener","day":"2026-12-27","period":"01a2b7cb-2928-7aca-83c7-2bede9d2f5c9","moves":[{"source":"over_short:BJ01","target":"tray:BJ01","cents":10000,"purpose":"opener_difference"}]}]}
1	74	variances	2026-12-27 13:57:54.595156+00	01a2b7cb-2928-7aca-83c7-2bede9d2f5c9	\N	\N	{"format":1,"journal":"table/BJ01","number":74,"kind":"variances","time":"2026-12-27T13:57:54.595156Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"kk7yJetLyBJUbM2hCK7OTA","shift":"01a2b7cb-2928-7aca-83c7-2bede9d2f5c9","data":{},"raised":[{"id":"01a2b7cb-2932-7044-afa9-48f458f7d3d0","code":"opener_differs","amount":"100.00"}]}
4	9	shift_opened	2026-12-27 13:57:54.644963+00	01a2b7cb-295a-70c6-9bbb-eac7a0d5db65	\N	\N	{"format":1,"journal":"table/BJ04","number":9,"kind":"shift_opened","time":"2026-12-27T13:57:54.644963Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"EGSCuq1RQyFDGhQ01gfMNg","shift":"01a2b7cb-295a-70c6-9bbb-eac7a0d5db65","data":{"gaming_day":"2026-12-27","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-114","coverage":"full","at":null,"reference":null}}
5	12	round	2026-12-27 13:57:54.712084+00	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-2998-73f2-bbea-3bd30b783ec5	\N	{"format":1,"journal":"table/BJ05","number":12,"kind":"round","time":"2026-12-27T13:57:54.712084Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"gfmxEJkZ1VPrrdljAjnF1g","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-2998-73f2-bbea-3bd30b783ec5","data":{"opening":{"number":3,"shoe":"01a2b7cb-2990-7f1f-889d-333e988fae68","ruleset":{"code":"spanish_21","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00","player":"P-3"}]},"events":[{"type":"card","card":"2S"},{"type":"card","card":"3S"},{"type":"card","card":"4S"},{"type":"card","card":"5S"},{"type":"hit","seat":1},{"type":"card","card":"6S"},{"type":"hit","seat":1},{"type":"card","card":"7S"},{"type":"stand","seat":1},{"type":"card","card":"8S"},{"type":"card","card":"9S"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2b7cb-2998-7966-b4ac-3aed2864677f","kind":"round","day":"2026-12-27","period":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-2998-73f2-bbea-3bd30b783ec5","moves":[{"source":"tray:BJ05","target":"players:BJ05","cents":1000,"purpose":"due","party":1}]}]}
5	13	shoe_closed	2026-12-27 13:57:54.72904+00	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-2990-7f1f-889d-333e988fae68	\N	{"format":1,"journal":"table/BJ05","number":13,"kind":"shoe_closed","time":"2026-12-27T13:57:54.729040Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"pEk6HQxZnfAoHdeIeTgItw","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-2990-7f1f-889d-333e988fae68","data":{}}
5	14	shoe_opened	2026-12-27 13:57:54.72904+00	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-29ab-7b86-8a8a-eef48165ddcf	\N	{"format":1,"journal":"table/BJ05","number":14,"kind":"shoe_opened","time":"2026-12-27T13:57:54.729040Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"2i__xQKIB4TfiEEH3pOCtA","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-29ab-7b86-8a8a-eef48165ddcf","data":{"ruleset":{"code":"spanish_21","version":1},"rules":{"decks":6,"pack":"spanish","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"player","ties":"push","player_21_wins":true,"charlie":null,"double_on":"any_cards","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"all_doubles","max_hands":4,"split_by":"value","resplit_aces":true,"hit_split_aces":true,"surrender":"late","insurance":true,"even_money":false,"bonuses":true,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
4	10	shoe_opened	2026-12-27 13:57:54.738153+00	01a2b7cb-295a-70c6-9bbb-eac7a0d5db65	01a2b7cb-29b3-76b8-9bbc-06245c6637c7	\N	{"format":1,"journal":"table/BJ04","number":10,"kind":"shoe_opened","time":"2026-12-27T13:57:54.738153Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"zUM5lXjeQ9rGT9aPoz5aiQ","shift":"01a2b7cb-295a-70c6-9bbb-eac7a0d5db65","subject":"01a2b7cb-29b3-76b8-9bbc-06245c6637c7","data":{"ruleset":{"code":"double_exposure","version":1},"rules":{"decks":8,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"exposed","natural_takes":"original","natural_pays":"1:1","black_jack_pays":null,"natural_tie":"player","ties":"dealer","player_21_wins":false,"charlie":null,"double_on":"9-11","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":false,"even_money":false,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
5	15	round	2026-12-27 13:57:54.759553+00	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-29c7-7b2e-a165-0fd9e51362dd	9	{"format":1,"journal":"table/BJ05","number":15,"kind":"round","time":"2026-12-27T13:57:54.759553Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"_6TAQAthtSw4oXL9Z4Lozw","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-29c7-7b2e-a165-0fd9e51362dd","data":{"opening":{"number":4,"shoe":"01a2b7cb-29ab-7b86-8a8a-eef48165ddcf","ruleset":{"code":"spanish_21","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-114","bets":[]},"events":[{"type":"bet","seat":2,"amount":"10.00"}]}}
3	10	shoe_opened	2026-12-27 13:57:54.747017+00	01a2b7cb-297b-783f-8d98-df845c57fb2a	01a2b7cb-29bc-7a6e-84a6-29ef7eb13b27	\N	{"format":1,"journal":"table/BJ03","number":10,"kind":"shoe_opened","time":"2026-12-27T13:57:54.747017Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"B-oGg5TvfN-LHRsRTSQ4sQ","shift":"01a2b7cb-297b-783f-8d98-df845c57fb2a","subject":"01a2b7cb-29bc-7a6e-84a6-29ef7eb13b27","data":{"ruleset":{"code":"european","version":1},"rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"none","natural_takes":"all","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"9-11","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
5	16	draw	2026-12-27 13:57:54.766347+00	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-29d2-7677-8df4-025d0fd516cc	9	{"format":1,"journal":"table/BJ05","number":16,"kind":"draw","time":"2026-12-27T13:57:54.766347Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"Fd0jyUgXUsSOh2MN8C-D7w","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-29d2-7677-8df4-025d0fd516cc","data":{"card":"KS","sequence":1,"after_gap":false,"at":null,"reference":null,"status":"waiting"}}
5	17	round	2026-12-27 13:57:54.766347+00	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-29c7-7b2e-a165-0fd9e51362dd	9	{"format":1,"journal":"table/BJ05","number":17,"kind":"round","time":"2026-12-27T13:57:54.766347Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"YTpuUq06Pr-UumsGluJoYw","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-29c7-7b2e-a165-0fd9e51362dd","data":{"events":[{"type":"card","card":"KS"}],"drawn":[{"place":0,"record":16}]}}
5	22	draw	2026-12-27 13:57:54.807106+00	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-29fb-7e9a-9f40-d5790a0c5973	9	{"format":1,"journal":"table/BJ05","number":22,"kind":"draw","time":"2026-12-27T13:57:54.807106Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"QCbYg1BAvtQ0yzsjxmjsAQ","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-29fb-7e9a-9f40-d5790a0c5973","data":{"card":"8C","sequence":4,"after_gap":false,"at":null,"reference":null,"status":"waiting"}}
5	23	round	2026-12-27 13:57:54.807106+00	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-29c7-7b2e-a165-0fd9e51362dd	9	{"format":1,"journal":"table/BJ05","number":23,"kind":"round","time":"2026-12-27T13:57:54.807106Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"U7aLpG1Fs5DDbZ-FoVrdgA","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-29c7-7b2e-a165-0fd9e51362dd","data":{"events":[{"type":"card","card":"8C"}],"drawn":[{"place":0,"record":22}]}}
3	11	draw	2026-12-27 13:57:54.843665+00	01a2b7cb-297b-783f-8d98-df845c57fb2a	01a2b7cb-2a1b-7dbc-af90-d51ef443f141	9	{"format":1,"journal":"table/BJ03","number":11,"kind":"draw","time":"2026-12-27T13:57:54.843665Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"pZZA2clYC_HoqSwwj5XOLw","shift":"01a2b7cb-297b-783f-8d98-df845c57fb2a","subject":"01a2b7cb-2a1b-7dbc-af90-d51ef443f141","data":{"card":"5D","sequence":null,"after_gap":true,"at":null,"reference":null,"status":"unplaced"},"raised":[{"id":"01a2b7cb-2a1d-713f-a9be-615c07b4e4a4","code":"unplaced_card"}]}
1	76	round	2026-12-27 13:57:54.865552+00	01a2b7cb-2928-7aca-83c7-2bede9d2f5c9	01a2b7cb-2a31-7b3e-8de1-d9507e763754	\N	{"format":1,"journal":"table/BJ01","number":76,"kind":"round","time":"2026-12-27T13:57:54.865552Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"XkzkH_p9Qgj7jtxSP91pfw","shift":"01a2b7cb-2928-7aca-83c7-2bede9d2f5c9","subject":"01a2b7cb-2a31-7b3e-8de1-d9507e763754","data":{"opening":{"number":21,"shoe":"01a2b7cb-29a3-72f2-a7b0-3b8c6d6d100c","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"}]},"events":[{"type":"card","card":"TS"},{"type":"card","card":"9H"},{"type":"card","card":"7D"},{"type":"card","card":"KC"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2b7cb-2a31-7fe4-bd87-012333b2ae64","kind":"round","day":"2026-12-27","period":"01a2b7cb-2928-7aca-83c7-2bede9d2f5c9","subject":"01a2b7cb-2a31-7b3e-8de1-d9507e763754","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"due","party":1}]}]}
1	77	slip_requested	2026-12-27 13:57:54.874794+00	01a2b7cb-2928-7aca-83c7-2bede9d2f5c9	01a2b7cb-2a3f-7554-86aa-2980747359ce	\N	{"format":1,"journal":"table/BJ01","number":77,"kind":"slip_requested","time":"2026-12-27T13:57:54.874794Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"OLbOKxED90jC4IVz6mcb_w","shift":"01a2b7cb-2928-7aca-83c7-2bede9d2f5c9","subject":"01a2b7cb-2a3f-7554-86aa-2980747359ce","data":{"number":3,"signers":["cage","security","dealer"],"kind":"fill","chips":{"25":40},"shift":null,"at":null,"reference":null}}
1	78	round	2026-12-27 13:57:54.889944+00	01a2b7cb-2928-7aca-83c7-2bede9d2f5c9	01a2b7cb-2a4a-718f-89d5-dbb01548d3c3	\N	{"format":1,"journal":"table/BJ01","number":78,"kind":"round","time":"2026-12-27T13:57:54.889944Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"mJxcn8itFTtERytnIjsdbg","shift":"01a2b7cb-2928-7aca-83c7-2bede9d2f5c9","subject":"01a2b7cb-2a4a-718f-89d5-dbb01548d3c3","data":{"opening":{"number":22,"shoe":"01a2b7cb-29a3-72f2-a7b0-3b8c6d6d100c","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"},{"seat":2,"amount":"20.00"}]},"events":[{"type":"card","card":"9S"},{"type":"card","card":"5C"},{"type":"card","card":"6H"},{"type":"card","card":"7D"},{"type":"card","card":"6D"},{"type":"card","card":"TC"},{"type":"stand","seat":1}]}}
5	18	draw	2026-12-27 13:57:54.778+00	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-29df-7366-85e2-80ec089be216	9	{"format":1,"journal":"table/BJ05","number":18,"kind":"draw","time":"2026-12-27T13:57:54.778000Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"IhVE0Nrlvr6RXQTzRU_o4Q","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-29df-7366-85e2-80ec089be216","data":{"card":"9H","sequence":2,"after_gap":false,"at":null,"reference":null,"status":"waiting"}}
5	19	round	2026-12-27 13:57:54.778+00	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-29c7-7b2e-a165-0fd9e51362dd	9	{"format":1,"journal":"table/BJ05","number":19,"kind":"round","time":"2026-12-27T13:57:54.778000Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"wXfdhmaEZzMH0CR-0510Xg","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-29c7-7b2e-a165-0fd9e51362dd","data":{"events":[{"type":"card","card":"9H"}],"drawn":[{"place":0,"record":18}]}}
5	20	draw	2026-12-27 13:57:54.792822+00	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-29ed-7c81-8958-096aeb72db88	9	{"format":1,"journal":"table/BJ05","number":20,"kind":"draw","time":"2026-12-27T13:57:54.792822Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"AOc7dO8PSD2kpYLumZUNOw","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-29ed-7c81-8958-096aeb72db88","data":{"card":"KD","sequence":3,"after_gap":false,"at":null,"reference":null,"status":"waiting"}}
5	21	round	2026-12-27 13:57:54.792822+00	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-29c7-7b2e-a165-0fd9e51362dd	9	{"format":1,"journal":"table/BJ05","number":21,"kind":"round","time":"2026-12-27T13:57:54.792822Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"QeZS4tugq7_cPfL9Xt6N4A","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-29c7-7b2e-a165-0fd9e51362dd","data":{"events":[{"type":"card","card":"KD"}],"drawn":[{"place":0,"record":20}]}}
5	24	round	2026-12-27 13:57:54.82177+00	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-29c7-7b2e-a165-0fd9e51362dd	9	{"format":1,"journal":"table/BJ05","number":24,"kind":"round","time":"2026-12-27T13:57:54.821770Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"Z_VdjGFxoJgWhx_8rZ1Riw","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-29c7-7b2e-a165-0fd9e51362dd","data":{"events":[{"type":"stand","seat":2},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"2":"10.00"}}},"posted":[{"id":"01a2b7cb-2a09-7f42-8d9c-5dc0a098963c","kind":"round","day":"2026-12-27","period":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-29c7-7b2e-a165-0fd9e51362dd","moves":[{"source":"tray:BJ05","target":"players:BJ05","cents":1000,"purpose":"due","party":2}]}]}
5	25	draw	2026-12-27 13:57:54.833487+00	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-2a14-7295-a021-b6960c3eb295	9	{"format":1,"journal":"table/BJ05","number":25,"kind":"draw","time":"2026-12-27T13:57:54.833487Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"n86ZzB8ntZdnD816s8ub6g","shift":"01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0","subject":"01a2b7cb-2a14-7295-a021-b6960c3eb295","data":{"card":"AH","sequence":5,"after_gap":false,"at":null,"reference":null,"status":"waiting"}}
3	12	round	2026-12-27 13:57:54.85289+00	01a2b7cb-297b-783f-8d98-df845c57fb2a	01a2b7cb-2a27-764d-9611-677eca6ca7f0	\N	{"format":1,"journal":"table/BJ03","number":12,"kind":"round","time":"2026-12-27T13:57:54.852890Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"kfTqzfOXh8ntbksh4vRJiw","shift":"01a2b7cb-297b-783f-8d98-df845c57fb2a","subject":"01a2b7cb-2a27-764d-9611-677eca6ca7f0","data":{"opening":{"number":2,"shoe":"01a2b7cb-29bc-7a6e-84a6-29ef7eb13b27","ruleset":{"code":"european","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"}]},"events":[{"type":"card","card":"TS"},{"type":"card","card":"9H"},{"type":"card","card":"7D"},{"type":"stand","seat":1},{"type":"card","card":"KC"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2b7cb-2a29-74ed-86e1-19cc20a9f4fd","kind":"round","day":"2026-12-27","period":"01a2b7cb-297b-783f-8d98-df845c57fb2a","subject":"01a2b7cb-2a27-764d-9611-677eca6ca7f0","moves":[{"source":"players:BJ03","target":"tray:BJ03","cents":1000,"purpose":"due","party":1}]}]}
0	58	lead	2026-12-27 13:58:39.075055+00	\N	\N	\N	{"format":1,"journal":"house","number":58,"kind":"lead","time":"2026-12-27T13:58:39.075055Z","by":{"id":0,"name":"(system)","badge":"(system)","role":null},"salt":"-lIinRX_uOkogWY8eGk-Nw","data":{"code":"factory_order","sample":8,"chance":1.2995751911478745e-10},"raised":[{"id":"01a2b7cb-d6e3-780f-ad5b-87509abc1f38","code":"factory_order"}]}
0	59	journal_broken	2026-12-27 13:58:49.650176+00	\N	\N	\N	{"format":1,"journal":"house","number":59,"kind":"journal_broken","time":"2026-12-27T13:58:49.650176Z","by":{"id":0,"name":"(system)","badge":"(system)","role":null},"salt":"BKDqk0lL-EXEsQdE6JoHKw","data":{"journal":"table/BJ03"},"raised":[{"id":"01a2b7cc-0035-7cb6-b0c2-84ac0ab6c7b6","code":"journal_broken"}]}
0	60	journal_restored	2026-12-27 13:58:49.706432+00	\N	\N	\N	{"format":1,"journal":"house","number":60,"kind":"journal_restored","time":"2026-12-27T13:58:49.706432Z","by":{"id":0,"name":"(system)","badge":"(system)","role":null},"salt":"mrqBt1u20D7pGX5ZIFHTew","data":{"journal":"table/BJ03","reason":"the disk failed","last_checkpoint":"pitbook/967ec8e782000a82/table/BJ03\\n13\\nwTgxquFzB6asZvgvTMuMUYdHl0Y6SbBy00QQA+jy2Xk=\\n\\n— pitbook/967ec8e782000a82 pAf0bjwL74jwGJu3y2XVJnZyQB1Y2zAXaHsn0pQkc4/RcT6jk4nn7jE2PnfmLpaNevVF/4LFM8C+0y6dZc/c2PBT7gs=\\n"},"raised":[{"id":"01a2b7cc-006a-7789-9ae9-96ecb53c7598","code":"journal_restored"}]}
0	61	signing_key_changed	2026-12-27 13:58:49.729077+00	\N	\N	\N	{"format":1,"journal":"house","number":61,"kind":"signing_key_changed","time":"2026-12-27T13:58:49.729077Z","by":{"id":0,"name":"(system)","badge":"(system)","role":null},"salt":"seOlbpSHI8_cYvd8dJHhjA","data":{"old":"pitbook/967ec8e782000a82+a407f46e+AdbIYFtYdwNGSWKQoPOYYAsW312kAMgB/pirQMuJDEO0","new":"pitbook/967ec8e782000a82+25d7e0dd+AYDqQjDEkoCsxaW6l5u28d/kHu2O8Zp49KIK+sRErzqB"}}
4	11	round	2026-12-27 13:58:55.335274+00	01a2b7cb-295a-70c6-9bbb-eac7a0d5db65	01a2b7cc-166e-7ec7-a4c9-d223733c1726	9	{"format":1,"journal":"table/BJ04","number":11,"kind":"round","time":"2026-12-27T13:58:55.335274Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"2CLrdSCiKn_RlM6N4Bh8QA","shift":"01a2b7cb-295a-70c6-9bbb-eac7a0d5db65","subject":"01a2b7cc-166e-7ec7-a4c9-d223733c1726","data":{"opening":{"number":2,"shoe":"01a2b7cb-29b3-76b8-9bbc-06245c6637c7","ruleset":{"code":"double_exposure","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-114","bets":[{"seat":1,"amount":"15.00"}],"at":"2026-12-27T13:58:50.618947Z"}}}
\.

COPY public.tables_round (id, number, gaming_day, dealer, source, reference, fingerprint, replaces, replaced_by, at, recorded_at, closed_at, status, view_json, ruleset_id, shift_id, shoe_id, table_id) FROM stdin;
01a2b7cb-241e-76b7-a112-fc818167faf2	1	2026-12-23	D-114	live	\N	\N	\N	\N	2026-12-23 17:00:00+00	2026-12-27 13:57:53.310079+00	2026-12-27 13:57:53.310079+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["QS","7D"],"total":17},"seats":[{"seat":1,"player":"P-1","bet":"25.00","due":"977.50","paid":null,"hands":[{"cards":["QH","QH"],"total":20,"stake":"25.00","outcome":"win","due":"25.00"}],"due_by_rules":"977.50","wagered":"50.00","fee":"0.00","side":{"perfect_pairs":{"stake":"5.00","line":"identical","due":"125.00"},"21+3":{"stake":"5.00","line":"trips","due":"150.00"},"lucky_ladies":{"stake":"5.00","line":"queens_of_hearts","due":"625.00"},"match_the_dealer":{"stake":"5.00","line":"unsuited+unsuited","due":"40.00"},"royal_match":{"stake":"5.00","line":"suited","due":"12.50"}}}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-241f-79a5-807d-b8e79e8b1ecc	2	2026-12-23	D-114	live	\N	\N	\N	\N	2026-12-23 17:00:00+00	2026-12-27 13:57:53.310079+00	2026-12-27 13:57:53.310079+00	settled	{"status":"settled","position":12,"next":null,"dealer":{"cards":["6H","TC","7S"],"total":23},"seats":[{"seat":1,"player":null,"bet":"25.00","due":"75.00","paid":"75.00","hands":[{"cards":["8S","3C","9H"],"total":20,"stake":"50.00","outcome":"win","due":"50.00","doubles":["25.00"]},{"cards":["8D","TD"],"total":18,"stake":"25.00","outcome":"win","due":"25.00"}],"due_by_rules":"75.00","wagered":"75.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2420-7040-89f6-b8a83646bcd1	3	2026-12-23	D-114	live	\N	\N	\N	\N	2026-12-23 17:00:00+00	2026-12-27 13:57:53.310079+00	2026-12-27 13:57:53.310079+00	settled	{"status":"settled","position":11,"next":null,"dealer":{"cards":["AH","7H"],"total":18},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["AS","KC"],"total":21,"stake":"10.00","outcome":"even_money","due":"10.00","soft":true,"ended_by":"even_money"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"},{"seat":2,"player":null,"bet":"20.00","due":"-10.00","paid":null,"hands":[{"cards":["9C","9D"],"total":18,"stake":"20.00","outcome":"push","due":"0.00"}],"due_by_rules":"-10.00","wagered":"30.00","fee":"0.00","insurance":{"stake":"10.00","due":"-10.00"}}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2420-745d-8234-38c1d59b23be	4	2026-12-23	D-114	live	\N	\N	\N	\N	2026-12-23 17:00:00+00	2026-12-27 13:57:53.310079+00	2026-12-27 13:57:53.310079+00	settled	{"status":"settled","position":10,"next":null,"dealer":{"cards":["9S","8C"],"total":17},"seats":[{"seat":1,"player":null,"bet":"6000.00","due":"6000.00","paid":"6500.00","hands":[{"cards":["5S","6C","9C"],"total":20,"stake":"6000.00","outcome":"win","due":"6000.00"}],"due_by_rules":"6000.00","wagered":"6000.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2420-7a20-9758-d605ce63c10b	5	2026-12-23	D-114	live	\N	\N	\N	\N	2026-12-23 17:00:00+00	2026-12-27 13:57:53.310079+00	2026-12-27 13:57:53.310079+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9H","KC"],"total":19},"seats":[{"seat":1,"player":null,"bet":"50.00","due":"-25.00","paid":null,"hands":[{"cards":["TS","6D"],"total":16,"stake":"50.00","outcome":"surrender","due":"-25.00","ended_by":"surrender"}],"due_by_rules":"-25.00","wagered":"50.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2420-7e22-9e33-2d1650364e1d	6	2026-12-23	D-114	live	\N	\N	\N	\N	2026-12-23 17:00:00+00	2026-12-27 13:57:53.310079+00	2026-12-27 13:57:53.310079+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["6S","JC"],"total":16},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["JS","JD"],"total":20,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2421-7203-9d25-5597c67ecd14	7	2026-12-23	D-114	live	\N	\N	\N	\N	2026-12-23 17:00:00+00	2026-12-27 13:57:53.310079+00	2026-12-27 13:57:53.310079+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["7C","TH","2D"],"total":17,"overdrawn":1},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["JH","9S"],"total":19,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2421-756a-9dd6-32dcce3a4a12	8	2026-12-23	D-114	live	\N	\N	\N	\N	2026-12-23 17:00:00+00	2026-12-27 13:57:53.310079+00	2026-12-27 13:57:53.310079+00	void	{"status":"void","position":3,"next":null,"dealer":{"cards":["5D"],"total":5},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"0.00","paid":null,"hands":[{"cards":["KH"],"total":10,"stake":"10.00","outcome":null,"due":"0.00"}],"due_by_rules":"0.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2421-7b9d-ab9f-45596d12e278	9	2026-12-23	D-114	live	\N	\N	\N	\N	2026-12-23 17:00:00+00	2026-12-27 13:57:53.310079+00	2026-12-27 13:57:53.310079+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["AD","KS"],"total":21},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["5D","4H","2S"],"total":11,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2422-70c6-83a2-e75f08a9558e	10	2026-12-23	D-114	live	\N	\N	\N	\N	2026-12-23 17:00:00+00	2026-12-27 13:57:53.310079+00	2026-12-27 13:57:53.310079+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["8H","??"],"total":null},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["TS","6H","QD"],"total":26,"stake":"10.00","outcome":"bust","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2422-7526-866c-cb736a0462e5	11	2026-12-23	D-114	live	\N	\N	\N	\N	2026-12-23 17:00:00+00	2026-12-27 13:57:53.310079+00	2026-12-27 13:57:53.310079+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9H","8S"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["TD","JD"],"total":20,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2438-76dc-91a1-200cc8cdd905	12	2026-12-23	D-200	live	\N	\N	\N	\N	2026-12-23 19:00:00+00	2026-12-27 13:57:53.336303+00	2026-12-27 13:57:53.336303+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9H","8C"],"total":17},"seats":[{"seat":1,"player":null,"bet":"20.00","due":"20.00","paid":"15.00","hands":[{"cards":["KS","QD"],"total":20,"stake":"20.00","outcome":"win","due":"20.00"}],"due_by_rules":"20.00","wagered":"20.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-247a-72a2-bf64-eaea3c49cdd4	13	2026-12-23	D-200	live	\N	\N	\N	\N	2026-12-23 19:00:00+00	2026-12-27 13:57:53.40201+00	2026-12-27 13:57:53.40201+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["9D","KD"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":"10.00","hands":[{"cards":["TC","7D"],"total":17,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2491-7109-80b6-2a1b5072e0b5	14	2026-12-23	D-200	live	\N	\N	\N	\N	2026-12-23 19:00:00+00	2026-12-27 13:57:53.424923+00	2026-12-27 13:57:53.424923+00	void	{"status":"void","position":7,"next":null,"dealer":{"cards":["9C","8D"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"0.00","paid":null,"hands":[{"cards":["QC","JC"],"total":20,"stake":"10.00","outcome":null,"due":"0.00"}],"due_by_rules":"0.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-24a1-7f13-83fd-bb9cfdf43586	15	2026-12-23	D-200	live	\N	\N	\N	01a2b7cb-24aa-7099-b23d-93aa4b4e36f1	2026-12-23 19:00:00+00	2026-12-27 13:57:53.441757+00	2026-12-27 13:57:53.441757+00	void	{"status":"void","position":7,"next":null,"dealer":{"cards":["9S","KH"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"0.00","paid":null,"hands":[{"cards":["QS","7H"],"total":17,"stake":"10.00","outcome":null,"due":"0.00"}],"due_by_rules":"0.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-24bc-7daf-9978-22cfe0c93dac	17	2026-12-23	D-200	live	\N	\N	\N	\N	2026-12-23 19:00:00+00	2026-12-27 13:57:53.4687+00	2026-12-27 13:57:53.484277+00	settled	{"status":"settled","position":13,"next":null,"dealer":{"cards":["7C","TD"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["4C","5H","JS"],"total":19,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-24d3-7300-ba7f-56c3fa37ec67	18	2026-12-23	D-200	live	\N	\N	\N	\N	2026-12-23 19:00:00+00	2026-12-27 13:57:53.491075+00	2026-12-27 13:57:53.491075+00	settled	{"status":"settled","position":11,"next":null,"dealer":{"cards":["7S","9C","3H"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["JC","8D"],"total":18,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-272a-7b13-ae6b-5ecaa190703c	1	2026-12-25	D-300	live	\N	\N	\N	\N	2026-12-25 16:00:00+00	2026-12-27 13:57:54.090536+00	2026-12-27 13:57:54.090536+00	settled	{"status":"settled","position":8,"next":null,"dealer":{"cards":["9H","8C"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["TS","TS"],"total":20,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	2	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	01a2b7cb-2724-75ef-82a1-1b2905a1b8a7	2
01a2b7cb-2869-7a37-b0bc-902d732e8d54	2	2026-12-25	D-300	live	\N	\N	\N	\N	2026-12-25 16:00:00+00	2026-12-27 13:57:54.409486+00	2026-12-27 13:57:54.409486+00	settled	{"status":"settled","position":8,"next":null,"dealer":{"cards":["9D","KH"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["5C","6D","2C"],"total":13,"stake":"20.00","outcome":"rescue","due":"-10.00","doubles":["10.00"],"ended_by":"rescue"}],"due_by_rules":"-10.00","wagered":"20.00","fee":"0.00"}],"banker":null}	5	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	01a2b7cb-2859-7013-87bd-6bd098ae8472	5
01a2b7cb-2998-73f2-bbea-3bd30b783ec5	3	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 13:57:54.712084+00	2026-12-27 13:57:54.712084+00	2026-12-27 13:57:54.712084+00	settled	{"status":"settled","position":12,"next":null,"dealer":{"cards":["3S","5S","8S","9S"],"total":25},"seats":[{"seat":1,"player":"P-3","bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["2S","4S","6S","7S"],"total":19,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	5	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-2990-7f1f-889d-333e988fae68	5
01a2b7cb-29c7-7b2e-a165-0fd9e51362dd	4	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 13:57:54.759553+00	2026-12-27 13:57:54.759553+00	2026-12-27 13:57:54.82177+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["9H","8C"],"total":17},"seats":[{"seat":2,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["KS","KD"],"total":20,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	5	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	01a2b7cb-29ab-7b86-8a8a-eef48165ddcf	5
01a2b7cb-2a27-764d-9611-677eca6ca7f0	2	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 13:57:54.85289+00	2026-12-27 13:57:54.85289+00	2026-12-27 13:57:54.85289+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9H","KC"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["TS","7D"],"total":17,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	3	01a2b7cb-297b-783f-8d98-df845c57fb2a	01a2b7cb-29bc-7a6e-84a6-29ef7eb13b27	3
01a2b7cb-24aa-7099-b23d-93aa4b4e36f1	16	2026-12-23	D-200	late	\N	\N	01a2b7cb-24a1-7f13-83fd-bb9cfdf43586	\N	2026-12-23 19:00:00+00	2026-12-27 13:57:53.449134+00	2026-12-27 13:57:53.449134+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9H","8C"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["TS","KD"],"total":20,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-2553-7296-a556-366bf632fb02	19	2026-12-23	D-200	late	L-7	\N	\N	\N	2026-12-23 22:00:00+00	2026-12-27 13:57:53.608783+00	2026-12-27 13:57:53.608783+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9D","8H"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["TH","KS"],"total":20,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	1
01a2b7cb-25a4-7a8d-ac02-489f349246c4	20	2026-12-23	D-114	sheet	3	391533d8d23176212891485bd7934b29	\N	\N	2026-12-23 23:00:00+00	2026-12-27 13:57:53.689998+00	2026-12-27 13:57:53.689998+00	settled	{"status":"settled","position":13,"next":null,"dealer":{"cards":["9S","QH"],"total":19},"seats":[{"seat":1,"player":"Zoë","bet":"25.00","due":"25.00","paid":"25.00","hands":[{"cards":["8S","3C","9H"],"total":20,"stake":"50.00","outcome":"win","due":"50.00","doubles":["25.00"]},{"cards":["8D","TH"],"total":18,"stake":"25.00","outcome":"lose","due":"-25.00"}],"due_by_rules":"25.00","wagered":"75.00","fee":"0.00"},{"seat":4,"player":"P-2","bet":"1250.00","due":"0.00","paid":"1250.00","hands":[{"cards":["KH","9C"],"total":19,"stake":"1250.00","outcome":"push","due":"0.00"}],"due_by_rules":"0.00","wagered":"1250.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	\N	1
01a2b7cb-2783-7b3f-bf70-1e967c3a8ae3	1	2026-12-25	D-300	live	\N	\N	\N	\N	2026-12-25 16:00:00+00	2026-12-27 13:57:54.179579+00	2026-12-27 13:57:54.179579+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["TH","AS"],"total":21},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-20.00","paid":null,"hands":[{"cards":["6S","5D","9C"],"total":20,"stake":"20.00","outcome":"lose","due":"-20.00","doubles":["10.00"]}],"due_by_rules":"-20.00","wagered":"20.00","fee":"0.00"}],"banker":null}	3	01a2b7cb-276d-75fe-97b3-2c494c25084c	01a2b7cb-277e-76e8-b058-0a8249ecc90d	3
01a2b7cb-27e6-7faf-9a35-83fec7273a2e	1	2026-12-25	D-300	live	\N	\N	\N	\N	2026-12-25 16:00:00+00	2026-12-27 13:57:54.278817+00	2026-12-27 13:57:54.278817+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9H","KC"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["TS","9D"],"total":19,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	4	01a2b7cb-27c8-78ce-9bad-0f57b129259b	01a2b7cb-27df-7617-a337-c8818b4316ba	4
01a2b7cb-2861-7ab8-88e1-e298be3c7242	1	2026-12-25	D-300	live	\N	\N	\N	\N	2026-12-25 16:00:00+00	2026-12-27 13:57:54.401517+00	2026-12-27 13:57:54.401517+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["9H","KC"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"30.00","paid":null,"hands":[{"cards":["6S","7S","8S"],"total":21,"stake":"10.00","outcome":"bonus","due":"30.00"}],"due_by_rules":"30.00","wagered":"10.00","fee":"0.00"}],"banker":null}	5	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	01a2b7cb-2859-7013-87bd-6bd098ae8472	5
01a2b7cb-28d9-7c27-a800-6044fe503a0d	1	2026-12-25	D-300	live	\N	\N	\N	\N	2026-12-25 16:00:00+00	2026-12-27 13:57:54.52164+00	2026-12-27 13:57:54.52164+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9H","8C"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["TS","KD"],"total":20,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.50"}],"banker":{"player":"P-9","seat":7,"stake":null,"fee":"1.00","due":"-10.00"}}	6	01a2b7cb-28c4-7401-ac22-0969de579867	01a2b7cb-28d2-7ec6-9a5e-c0f3a0bee44b	6
01a2b7cb-28df-7a1a-aa21-5e05e22b31f4	2	2026-12-25	D-300	live	\N	\N	\N	\N	2026-12-25 16:00:00+00	2026-12-27 13:57:54.527512+00	2026-12-27 13:57:54.527512+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9D","KC"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["TH","7D"],"total":17,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.50"}],"banker":{"player":"P-9","seat":7,"stake":null,"fee":"1.00","due":"10.00"}}	6	01a2b7cb-28c4-7401-ac22-0969de579867	01a2b7cb-28d2-7ec6-9a5e-c0f3a0bee44b	6
01a2b7cb-2a31-7b3e-8de1-d9507e763754	21	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 13:57:54.865552+00	2026-12-27 13:57:54.865552+00	2026-12-27 13:57:54.865552+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9H","KC"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["TS","7D"],"total":17,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-2928-7aca-83c7-2bede9d2f5c9	01a2b7cb-29a3-72f2-a7b0-3b8c6d6d100c	1
01a2b7cb-2a4a-718f-89d5-dbb01548d3c3	22	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 13:57:54.889944+00	2026-12-27 13:57:54.889944+00	\N	in_play	{"status":"in_play","position":7,"next":{"expects":"decision","to":2,"hand":1,"allowed":["hit","stand","double"]},"dealer":{"cards":["6H","??"],"total":null},"seats":[{"seat":1,"player":null,"bet":"10.00","due":null,"paid":null,"hands":[{"cards":["9S","7D"],"total":16,"stake":"10.00","outcome":null,"due":null}],"due_by_rules":null,"wagered":"10.00","fee":"0.00"},{"seat":2,"player":null,"bet":"20.00","due":null,"paid":null,"hands":[{"cards":["5C","6D"],"total":11,"stake":"20.00","outcome":null,"due":null}],"due_by_rules":null,"wagered":"20.00","fee":"0.00"}],"banker":null}	7	01a2b7cb-2928-7aca-83c7-2bede9d2f5c9	01a2b7cb-29a3-72f2-a7b0-3b8c6d6d100c	1
01a2b7cc-166e-7ec7-a4c9-d223733c1726	2	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 13:58:50.618947+00	2026-12-27 13:58:55.335274+00	\N	in_play	{"status":"in_play","position":0,"next":{"expects":"card","to":1,"hand":1,"allowed":[]},"dealer":{"cards":[],"total":null},"seats":[{"seat":1,"player":null,"bet":"15.00","due":null,"paid":null,"hands":[{"cards":[],"total":null,"stake":"15.00","outcome":null,"due":null}],"due_by_rules":null,"wagered":"15.00","fee":"0.00"}],"banker":null}	4	01a2b7cb-295a-70c6-9bbb-eac7a0d5db65	01a2b7cb-29b3-76b8-9bbc-06245c6637c7	4
\.

COPY public.tables_ruleset (id, code, version, preset, rules_json, created_at, created_by) FROM stdin;
1	shoe	1	shoe	{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}	2026-12-27 13:57:48.572937+00	admin
2	single_deck	1	single_deck	{"decks":1,"pack":"standard","face_down":true,"continuous_shuffle":false,"dealer_hits_soft_17":true,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"late","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}	2026-12-27 13:57:48.616038+00	admin
3	european	1	european	{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"none","natural_takes":"all","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"9-11","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}	2026-12-27 13:57:48.643397+00	admin
4	double_exposure	1	double_exposure	{"decks":8,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"exposed","natural_takes":"original","natural_pays":"1:1","black_jack_pays":null,"natural_tie":"player","ties":"dealer","player_21_wins":false,"charlie":null,"double_on":"9-11","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":false,"even_money":false,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}	2026-12-27 13:57:48.683945+00	admin
5	spanish_21	1	spanish_21	{"decks":6,"pack":"spanish","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"player","ties":"push","player_21_wins":true,"charlie":null,"double_on":"any_cards","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"all_doubles","max_hands":4,"split_by":"value","resplit_aces":true,"hit_split_aces":true,"surrender":"late","insurance":true,"even_money":false,"bonuses":true,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}	2026-12-27 13:57:48.731473+00	admin
6	player_banker	1	player_banker	{"decks":1,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":false,"even_money":false,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"round_to":"0.01","round_for":"house","bank":"player","bank_rounds":1}	2026-12-27 13:57:48.767997+00	admin
7	shoe	2	shoe	{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{"perfect_pairs":{"identical":"25:1","same_colour":"12:1","mixed":"6:1"},"21+3":{"suited_trips":"100:1","straight_flush":"40:1","trips":"30:1","straight":"10:1","flush":"9:1"},"lucky_ladies":{"queens_of_hearts_with_dealer_natural":"1000:1","queens_of_hearts":"125:1","identical":"19:1","suited":"9:1","any_20":"4:1"},"match_the_dealer":{"suited":"11:1","unsuited":"4:1"},"royal_match":{"suited_king_queen":"25:1","suited":"2.5:1"}},"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}	2026-12-27 13:57:48.795952+00	admin
\.

COPY public.tables_seatresult (seat, player, bet, wagered, due, paid, round_id) FROM stdin;
1	P-1	2500	5000	97750	\N	01a2b7cb-241e-76b7-a112-fc818167faf2
1	\N	2500	7500	7500	7500	01a2b7cb-241f-79a5-807d-b8e79e8b1ecc
1	\N	1000	1000	1000	\N	01a2b7cb-2420-7040-89f6-b8a83646bcd1
2	\N	2000	3000	-1000	\N	01a2b7cb-2420-7040-89f6-b8a83646bcd1
1	\N	600000	600000	600000	650000	01a2b7cb-2420-745d-8234-38c1d59b23be
1	\N	5000	5000	-2500	\N	01a2b7cb-2420-7a20-9758-d605ce63c10b
1	\N	1000	1000	1000	\N	01a2b7cb-2420-7e22-9e33-2d1650364e1d
1	\N	1000	1000	1000	\N	01a2b7cb-2421-7203-9d25-5597c67ecd14
1	\N	1000	1000	0	\N	01a2b7cb-2421-756a-9dd6-32dcce3a4a12
1	\N	1000	1000	-1000	\N	01a2b7cb-2421-7b9d-ab9f-45596d12e278
1	\N	1000	1000	-1000	\N	01a2b7cb-2422-70c6-83a2-e75f08a9558e
1	\N	1000	1000	1000	\N	01a2b7cb-2422-7526-866c-cb736a0462e5
1	\N	2000	2000	2000	1500	01a2b7cb-2438-76dc-91a1-200cc8cdd905
1	\N	1000	1000	1000	1000	01a2b7cb-247a-72a2-bf64-eaea3c49cdd4
1	\N	1000	1000	0	\N	01a2b7cb-2491-7109-80b6-2a1b5072e0b5
1	\N	1000	1000	0	\N	01a2b7cb-24a1-7f13-83fd-bb9cfdf43586
1	\N	1000	1000	1000	\N	01a2b7cb-24aa-7099-b23d-93aa4b4e36f1
1	\N	1000	1000	1000	\N	01a2b7cb-24bc-7daf-9978-22cfe0c93dac
1	\N	1000	1000	-1000	\N	01a2b7cb-24d3-7300-ba7f-56c3fa37ec67
1	\N	1000	1000	1000	\N	01a2b7cb-2553-7296-a556-366bf632fb02
1	Zoë	2500	7500	2500	2500	01a2b7cb-25a4-7a8d-ac02-489f349246c4
4	P-2	125000	125000	0	125000	01a2b7cb-25a4-7a8d-ac02-489f349246c4
1	\N	1000	1000	1000	\N	01a2b7cb-272a-7b13-ae6b-5ecaa190703c
1	\N	1000	2000	-2000	\N	01a2b7cb-2783-7b3f-bf70-1e967c3a8ae3
1	\N	1000	1000	-1000	\N	01a2b7cb-27e6-7faf-9a35-83fec7273a2e
1	\N	1000	1000	3000	\N	01a2b7cb-2861-7ab8-88e1-e298be3c7242
1	\N	1000	2000	-1000	\N	01a2b7cb-2869-7a37-b0bc-902d732e8d54
1	\N	1000	1000	1000	\N	01a2b7cb-28d9-7c27-a800-6044fe503a0d
1	\N	1000	1000	-1000	\N	01a2b7cb-28df-7a1a-aa21-5e05e22b31f4
1	P-3	1000	1000	1000	\N	01a2b7cb-2998-73f2-bbea-3bd30b783ec5
2	\N	1000	1000	1000	\N	01a2b7cb-29c7-7b2e-a165-0fd9e51362dd
1	\N	1000	1000	-1000	\N	01a2b7cb-2a27-764d-9611-677eca6ca7f0
1	\N	1000	1000	-1000	\N	01a2b7cb-2a31-7b3e-8de1-d9507e763754
\.

COPY public.tables_shift (id, gaming_day, status, dealer, reference, opened_at, opened_by, opener_badge, game, opener_chips, opener, closed_at, closed_by, closer_badge, closer_chips, closer, coverage, signed_off, opener_now, closer_now, cash_now, due, rulings, mispays, fills, credits, buy_ins, markers, cash, settled, payouts, observed, rolled_from_id, table_id) FROM stdin;
01a2b7cb-283f-7fd3-a332-3c57b5ba263a	2026-12-25	counted	D-300	\N	2026-12-25 15:00:00+00	pit	B-pit	spanish_21	{"5": 200, "25": 160, "100": 50}	1000000	2026-12-25 17:00:00+00	pit	B-pit	{"5": 200, "25": 160, "100": 50}	1000000	full	f	1000000	1000000	0	-2000	0	0	0	0	0	0	0	2	2	0	\N	5
01a2b7cb-2710-7313-8e92-1f89d09ac8a3	2026-12-25	counted	D-300	\N	2026-12-25 15:00:00+00	pit	B-pit	single_deck	{"5": 200, "25": 160, "100": 50}	1000000	2026-12-25 17:00:00+00	pit	B-pit	{"5": 200, "25": 160, "100": 50}	1000000	full	f	1000000	1000000	0	-1000	0	0	0	0	0	0	0	1	1	0	\N	2
01a2b7cb-297b-783f-8d98-df845c57fb2a	2026-12-27	open	D-114	\N	2026-12-27 13:57:54.678119+00	pit	B-pit	european	{"5": 200, "25": 160, "100": 50}	1000000	\N	\N	\N	\N	\N	full	f	1000000	\N	\N	1000	0	0	0	0	0	0	0	1	1	0	\N	3
01a2b7cb-2928-7aca-83c7-2bede9d2f5c9	2026-12-27	open	D-114	\N	2026-12-27 13:57:54.595156+00	pit	B-pit	shoe	{"5": 200, "25": 160, "100": 50}	1000000	\N	\N	\N	\N	\N	full	f	1000000	\N	\N	1000	0	0	0	0	0	0	0	1	1	0	\N	1
01a2b7cb-276d-75fe-97b3-2c494c25084c	2026-12-25	counted	D-300	\N	2026-12-25 15:00:00+00	pit	B-pit	european	{"5": 200, "25": 160, "100": 50}	1000000	2026-12-25 17:00:00+00	pit	B-pit	{"5": 200, "25": 160, "100": 50}	1000000	full	f	1000000	1000000	0	2000	0	0	0	0	0	0	0	1	1	0	\N	3
01a2b7cb-22de-7d5f-b91b-cea31c586a9a	2026-12-23	counted	D-200	O-1	2026-12-23 15:00:00+00	pit	B-pit	shoe	{"1": 50, "5": 200, "25": 160, "100": 50}	1005000	2026-12-23 23:00:00+00	pit	B-pit	{"100": 111}	1110000	partial	t	1005000	1110000	1090000	-708750	-2000	-50000	1250000	0	1140000	40000	1090000	16	17	4	\N	1
01a2b7cb-28c4-7401-ac22-0969de579867	2026-12-25	closed	D-300	\N	2026-12-25 15:00:00+00	pit	B-pit	player_banker	{"5": 200, "25": 160, "100": 50}	1000000	2026-12-25 17:00:00+00	pit	B-pit	{"5": 200, "25": 160, "100": 50}	1000000	full	f	1000000	1000000	\N	300	0	0	0	0	0	0	0	2	2	0	\N	6
01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	2026-12-23	counted	D-114	\N	2026-12-23 23:00:00+00	pit	B-pit	shoe	{"100": 111}	1110000	2026-12-24 04:00:00+00	pit	B-pit	{"100": 98}	980000	partial	t	1110000	990000	0	-2500	0	-125000	0	0	0	0	0	1	2	2	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	1
01a2b7cb-27c8-78ce-9bad-0f57b129259b	2026-12-25	counted	D-300	\N	2026-12-25 15:00:00+00	pit	B-pit	double_exposure	{"5": 200, "25": 160, "100": 50}	1000000	2026-12-25 17:00:00+00	pit	B-pit	{"5": 200, "25": 160, "100": 50}	1000000	full	f	1000000	1000000	0	1000	0	0	0	0	0	0	0	1	1	0	\N	4
01a2b7cb-295a-70c6-9bbb-eac7a0d5db65	2026-12-27	open	D-114	\N	2026-12-27 13:57:54.644963+00	pit	B-pit	double_exposure	{"5": 200, "25": 160, "100": 50}	1000000	\N	\N	\N	\N	\N	full	f	1000000	\N	\N	0	0	0	0	0	0	0	0	0	0	0	\N	4
01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	2026-12-27	open	D-114	\N	2026-12-27 13:57:54.621001+00	pit	B-pit	spanish_21	{"5": 200, "25": 160, "100": 50}	1000000	\N	\N	\N	\N	\N	full	f	1000000	\N	\N	-2000	0	0	0	0	0	0	0	2	2	0	\N	5
\.

COPY public.tables_shoe (id, from_sheet, cut_by, reference, opened_at, closed_at, studied, burned, seen, last_shift_id, ruleset_id, shift_id, table_id) FROM stdin;
01a2b7cb-2990-7f1f-889d-333e988fae68	f	\N	\N	2026-12-27 13:57:54.703241+00	2026-12-27 13:57:54.72904+00	t	[]	{"2S": 1, "3S": 1, "4S": 1, "5S": 1, "6S": 1, "7S": 1, "8S": 1, "9S": 1}	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	5	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	5
01a2b7cb-29b3-76b8-9bbc-06245c6637c7	f	\N	\N	2026-12-27 13:57:54.738153+00	\N	f	[]	{}	01a2b7cb-295a-70c6-9bbb-eac7a0d5db65	4	01a2b7cb-295a-70c6-9bbb-eac7a0d5db65	4
01a2b7cb-29ab-7b86-8a8a-eef48165ddcf	f	\N	\N	2026-12-27 13:57:54.72904+00	\N	f	[]	{"8C": 1, "9H": 1, "KD": 1, "KS": 1}	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	5	01a2b7cb-2942-72e5-ac1c-7c45de4a9ee0	5
01a2b7cb-29bc-7a6e-84a6-29ef7eb13b27	f	\N	\N	2026-12-27 13:57:54.747017+00	\N	f	[]	{"7D": 1, "9H": 1, "KC": 1, "TS": 1}	01a2b7cb-297b-783f-8d98-df845c57fb2a	3	01a2b7cb-297b-783f-8d98-df845c57fb2a	3
01a2b7cb-29a3-72f2-a7b0-3b8c6d6d100c	f	\N	\N	2026-12-27 13:57:54.721754+00	\N	f	[]	{"7D": 1, "9H": 1, "KC": 1, "TS": 1}	01a2b7cb-2928-7aca-83c7-2bede9d2f5c9	7	01a2b7cb-2928-7aca-83c7-2bede9d2f5c9	1
01a2b7cb-2321-73d8-b6b7-495fe5ab5fc6	f	P-1	\N	2026-12-23 15:00:00+00	2026-12-24 04:00:00+00	t	["2C", "3D"]	{"3D": 1, "3H": 1, "4C": 1, "5H": 1, "7C": 1, "7S": 1, "8D": 1, "8H": 1, "9C": 1, "9D": 1, "JC": 1, "JS": 1, "KS": 1, "TD": 1, "TH": 1}	01a2b7cb-2506-7962-85e0-2e0c6c1ccc5f	7	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	1
01a2b7cb-2724-75ef-82a1-1b2905a1b8a7	f	\N	\N	2026-12-25 15:00:00+00	2026-12-25 17:00:00+00	t	[]	{"8C": 1, "9H": 1, "TS": 2}	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	2	01a2b7cb-2710-7313-8e92-1f89d09ac8a3	2
01a2b7cb-277e-76e8-b058-0a8249ecc90d	f	\N	\N	2026-12-25 15:00:00+00	2026-12-25 17:00:00+00	t	[]	{"5D": 1, "6S": 1, "9C": 1, "AS": 1, "TH": 1}	01a2b7cb-276d-75fe-97b3-2c494c25084c	3	01a2b7cb-276d-75fe-97b3-2c494c25084c	3
01a2b7cb-27df-7617-a337-c8818b4316ba	f	\N	\N	2026-12-25 15:00:00+00	2026-12-25 17:00:00+00	t	[]	{"9D": 1, "9H": 1, "KC": 1, "TS": 1}	01a2b7cb-27c8-78ce-9bad-0f57b129259b	4	01a2b7cb-27c8-78ce-9bad-0f57b129259b	4
01a2b7cb-2859-7013-87bd-6bd098ae8472	f	\N	\N	2026-12-25 15:00:00+00	2026-12-25 17:00:00+00	t	[]	{"2C": 1, "5C": 1, "6D": 1, "6S": 1, "7S": 1, "8S": 1, "9D": 1, "9H": 1, "KC": 1, "KH": 1}	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	5	01a2b7cb-283f-7fd3-a332-3c57b5ba263a	5
01a2b7cb-28d2-7ec6-9a5e-c0f3a0bee44b	f	\N	\N	2026-12-25 15:00:00+00	2026-12-25 17:00:00+00	t	[]	{"7D": 1, "8C": 1, "9D": 1, "9H": 1, "KC": 1, "KD": 1, "TH": 1, "TS": 1}	01a2b7cb-28c4-7401-ac22-0969de579867	6	01a2b7cb-28c4-7401-ac22-0969de579867	6
\.

COPY public.tables_signature (id, paper, role, by, badge, at, reason, struck, shift_id, slip_id) FROM stdin;
01a2b7cb-2312-7296-bb40-e0da79f94522	opener	dealer	dealer	B-dealer	2026-12-23 15:00:00+00	\N	f	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N
01a2b7cb-2396-7d9d-b810-72e6707ccf9d	slip	cage	cage	B-cage	2026-12-23 17:00:00+00	\N	f	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2387-7a43-aaec-1011c5b6b121
01a2b7cb-23a5-7532-b50c-9f7e081c5ba1	slip	security	security	B-security	2026-12-23 17:00:00+00	\N	f	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2387-7a43-aaec-1011c5b6b121
01a2b7cb-23b9-792b-94a4-ab4daefb323d	slip	dealer	dealer	B-dealer	2026-12-23 17:00:00+00	\N	f	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-2387-7a43-aaec-1011c5b6b121
01a2b7cb-23d4-724f-84dd-acf85c297c2f	slip	cage	cage	B-cage	2026-12-23 17:00:00+00	\N	f	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff
01a2b7cb-23e4-7347-9da7-8a4d7c5bca69	slip	security	security	B-security	2026-12-23 17:00:00+00	\N	f	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff
01a2b7cb-23f3-76b8-8152-c7456aa92fff	slip	dealer	dealer	B-dealer	2026-12-23 17:00:00+00	\N	f	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff
01a2b7cb-2403-7711-a6b1-de8717506ba1	void	pit	pit	B-pit	2026-12-27 13:57:53.281178+00	the wrong table	f	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff
01a2b7cb-2412-7114-84be-4f81f0053590	void	cage	cage	B-cage	2026-12-27 13:57:53.295792+00	the wrong table	f	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	01a2b7cb-23c6-7d7f-bdbe-154504e9cfff
01a2b7cb-2542-708c-820b-44bf379369e5	closer	dealer	dealer	B-dealer	2026-12-23 23:00:00+00	\N	f	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	\N
\.

COPY public.tables_signoff (gaming_day, by, badge, at, note) FROM stdin;
2026-12-23	auditor	B-auditor	2026-12-27 13:57:54.016297+00	Seen and agreed.
\.

COPY public.tables_slip (id, number, kind, chips, amount, status, signers, at, by, badge, reference, posted_at, voided_at, shift_id, table_id) FROM stdin;
01a2b7cb-2387-7a43-aaec-1011c5b6b121	1	fill	{"100": 125}	1250000	posted	["cage", "security", "dealer"]	2026-12-23 17:00:00+00	pit	B-pit	\N	2026-12-23 17:00:00+00	\N	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	1
01a2b7cb-23c6-7d7f-bdbe-154504e9cfff	2	credit	{"100": 10}	100000	void	["cage", "security", "dealer"]	2026-12-23 17:00:00+00	pit	B-pit	\N	2026-12-23 17:00:00+00	2026-12-27 13:57:53.295792+00	01a2b7cb-22de-7d5f-b91b-cea31c586a9a	1
01a2b7cb-2a3f-7554-86aa-2980747359ce	3	fill	{"25": 40}	100000	pending	["cage", "security", "dealer"]	2026-12-27 13:57:54.874794+00	pit	B-pit	\N	\N	\N	01a2b7cb-2928-7aca-83c7-2bede9d2f5c9	1
\.

COPY public.tables_table (id, code, ruleset, seats, min_bet, max_bet, retired, journal_length, closed_at_record, rounds_dealt, banker, banker_run) FROM stdin;
7	OLD	shoe	7	0	\N	t	0	0	0	\N	0
2	BJ02	single_deck	7	500	200000	f	8	5	1	\N	1
6	BJ06	player_banker	7	500	200000	f	6	6	2	\N	2
5	BJ05	spanish_21	7	500	200000	f	25	13	4	\N	1
3	BJ03	european	7	500	200000	f	12	5	2	\N	1
1	BJ01	shoe	7	500	500000	f	78	60	22	\N	1
4	BJ04	double_exposure	7	500	200000	f	11	5	2	\N	1
\.

SELECT pg_catalog.setval('pgmq.q_celery_msg_id_seq', 65, true);

SELECT pg_catalog.setval('pgmq.q_sealing_msg_id_seq', 45, true);

SELECT pg_catalog.setval('public.audit_rating_id_seq', 2, true);

SELECT pg_catalog.setval('public.audit_reportpart_id_seq', 44, true);

SELECT pg_catalog.setval('public.audit_study_id_seq', 7, true);

SELECT pg_catalog.setval('public.audit_theory_id_seq', 7, true);

SELECT pg_catalog.setval('public.auth_group_id_seq', 1, false);

SELECT pg_catalog.setval('public.auth_group_permissions_id_seq', 1, false);

SELECT pg_catalog.setval('public.auth_permission_id_seq', 172, true);

SELECT pg_catalog.setval('public.django_content_type_id_seq', 43, true);

SELECT pg_catalog.setval('public.django_migrations_id_seq', 25, true);

SELECT pg_catalog.setval('public.staff_account_id_seq', 10, true);

SELECT pg_catalog.setval('public.staff_signin_id_seq', 4, true);

SELECT pg_catalog.setval('public.tables_limits_id_seq', 9, true);

SELECT pg_catalog.setval('public.tables_ruleset_id_seq', 14, true);

SELECT pg_catalog.setval('public.tables_table_id_seq', 7, true);

ALTER TABLE ONLY pgmq.a_celery
    ADD CONSTRAINT a_celery_pkey PRIMARY KEY (msg_id);

ALTER TABLE ONLY pgmq.a_sealing
    ADD CONSTRAINT a_sealing_pkey PRIMARY KEY (msg_id);

ALTER TABLE ONLY pgmq.meta
    ADD CONSTRAINT meta_queue_name_key UNIQUE (queue_name);

ALTER TABLE ONLY pgmq.notify_insert_throttle
    ADD CONSTRAINT notify_insert_throttle_queue_name_key UNIQUE (queue_name);

ALTER TABLE ONLY pgmq.q_celery
    ADD CONSTRAINT q_celery_pkey PRIMARY KEY (msg_id);

ALTER TABLE ONLY pgmq.q_sealing
    ADD CONSTRAINT q_sealing_pkey PRIMARY KEY (msg_id);

ALTER TABLE ONLY pgmq.topic_bindings
    ADD CONSTRAINT topic_bindings_unique_pattern_queue UNIQUE (pattern, queue_name);

ALTER TABLE ONLY public.api_idempotencykey
    ADD CONSTRAINT api_idempotencykey_pkey PRIMARY KEY (account_id, key);

ALTER TABLE ONLY public.audit_keptlead
    ADD CONSTRAINT audit_keptlead_pkey PRIMARY KEY (finding_id);

ALTER TABLE ONLY public.audit_keptodds
    ADD CONSTRAINT audit_keptodds_pkey PRIMARY KEY (ruleset_id);

ALTER TABLE ONLY public.audit_keptwatch
    ADD CONSTRAINT audit_keptwatch_pkey PRIMARY KEY (subject);

ALTER TABLE ONLY public.audit_rating
    ADD CONSTRAINT audit_rating_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.audit_refusal
    ADD CONSTRAINT audit_refusal_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.audit_report
    ADD CONSTRAINT audit_report_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.audit_reportpart
    ADD CONSTRAINT audit_reportpart_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.audit_sealed
    ADD CONSTRAINT audit_sealed_pkey PRIMARY KEY (journal);

ALTER TABLE ONLY public.audit_study
    ADD CONSTRAINT audit_study_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.audit_study
    ADD CONSTRAINT audit_study_shoe_id_key UNIQUE (shoe_id);

ALTER TABLE ONLY public.audit_theory
    ADD CONSTRAINT audit_theory_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.audit_upload
    ADD CONSTRAINT audit_upload_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.auth_group
    ADD CONSTRAINT auth_group_name_key UNIQUE (name);

ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_group_id_permission_id_0cd325b0_uniq UNIQUE (group_id, permission_id);

ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.auth_group
    ADD CONSTRAINT auth_group_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_content_type_id_codename_01ab375a_uniq UNIQUE (content_type_id, codename);

ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_content_type
    ADD CONSTRAINT django_content_type_app_label_model_76bd3d3b_uniq UNIQUE (app_label, model);

ALTER TABLE ONLY public.django_content_type
    ADD CONSTRAINT django_content_type_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_migrations
    ADD CONSTRAINT django_migrations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.django_session
    ADD CONSTRAINT django_session_pkey PRIMARY KEY (session_key);

ALTER TABLE ONLY public.ledger_account
    ADD CONSTRAINT ledger_account_pkey PRIMARY KEY (code);

ALTER TABLE ONLY public.ledger_entry
    ADD CONSTRAINT ledger_entry_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.ledger_transfer
    ADD CONSTRAINT ledger_transfer_pkey PRIMARY KEY (entry_id, line);

ALTER TABLE ONLY public.tables_signature
    ADD CONSTRAINT nobody_signs_twice UNIQUE (slip_id, paper, badge);

ALTER TABLE ONLY public.tables_round
    ADD CONSTRAINT round_number UNIQUE (table_id, number);

ALTER TABLE ONLY public.tables_ruleset
    ADD CONSTRAINT ruleset_version UNIQUE (code, version);

ALTER TABLE ONLY public.staff_account
    ADD CONSTRAINT staff_account_name_key UNIQUE (name);

ALTER TABLE ONLY public.staff_account
    ADD CONSTRAINT staff_account_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.staff_apikey
    ADD CONSTRAINT staff_apikey_digest_key UNIQUE (digest);

ALTER TABLE ONLY public.staff_apikey
    ADD CONSTRAINT staff_apikey_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.staff_signin
    ADD CONSTRAINT staff_signin_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.staff_throttle
    ADD CONSTRAINT staff_throttle_pkey PRIMARY KEY (subject);

ALTER TABLE ONLY public.tables_dealerturn
    ADD CONSTRAINT tables_dealerturn_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_draw
    ADD CONSTRAINT tables_draw_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_dropcount
    ADD CONSTRAINT tables_dropcount_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_exchange
    ADD CONSTRAINT tables_exchange_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_finding
    ADD CONSTRAINT tables_finding_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_house
    ADD CONSTRAINT tables_house_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_limits
    ADD CONSTRAINT tables_limits_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_marker
    ADD CONSTRAINT tables_marker_number_key UNIQUE (number);

ALTER TABLE ONLY public.tables_marker
    ADD CONSTRAINT tables_marker_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_record
    ADD CONSTRAINT tables_record_pkey PRIMARY KEY (journal, number);

ALTER TABLE ONLY public.tables_round
    ADD CONSTRAINT tables_round_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_ruleset
    ADD CONSTRAINT tables_ruleset_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_seatresult
    ADD CONSTRAINT tables_seatresult_pkey PRIMARY KEY (round_id, seat);

ALTER TABLE ONLY public.tables_shift
    ADD CONSTRAINT tables_shift_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_shift
    ADD CONSTRAINT tables_shift_rolled_from_id_key UNIQUE (rolled_from_id);

ALTER TABLE ONLY public.tables_shoe
    ADD CONSTRAINT tables_shoe_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_signature
    ADD CONSTRAINT tables_signature_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_signoff
    ADD CONSTRAINT tables_signoff_pkey PRIMARY KEY (gaming_day);

ALTER TABLE ONLY public.tables_slip
    ADD CONSTRAINT tables_slip_number_key UNIQUE (number);

ALTER TABLE ONLY public.tables_slip
    ADD CONSTRAINT tables_slip_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_table
    ADD CONSTRAINT tables_table_code_key UNIQUE (code);

ALTER TABLE ONLY public.tables_table
    ADD CONSTRAINT tables_table_pkey PRIMARY KEY (id);

CREATE INDEX archived_at_idx_celery ON pgmq.a_celery USING btree (archived_at);

CREATE INDEX archived_at_idx_sealing ON pgmq.a_sealing USING btree (archived_at);

CREATE INDEX idx_notify_throttle_active ON pgmq.notify_insert_throttle USING btree (queue_name, last_notified_at) WHERE (throttle_interval_ms > 0);

CREATE INDEX idx_topic_bindings_covering ON pgmq.topic_bindings USING btree (pattern) INCLUDE (queue_name, compiled_regex);

CREATE INDEX q_celery_vt_idx ON pgmq.q_celery USING btree (vt);

CREATE INDEX q_sealing_vt_idx ON pgmq.q_sealing USING btree (vt);

CREATE UNIQUE INDEX account_name_in_any_case ON public.staff_account USING btree (upper(name));

CREATE INDEX audit_keptwatch_subject_ca56b2a8_like ON public.audit_keptwatch USING btree (subject text_pattern_ops);

CREATE INDEX audit_rating_gaming_day_2d234593 ON public.audit_rating USING btree (gaming_day);

CREATE INDEX audit_rating_player_45d15e96 ON public.audit_rating USING btree (player);

CREATE INDEX audit_rating_player_45d15e96_like ON public.audit_rating USING btree (player text_pattern_ops);

CREATE INDEX audit_rating_shoe_id_ee1eb9f1 ON public.audit_rating USING btree (shoe_id);

CREATE INDEX audit_refusal_at_643a7e11 ON public.audit_refusal USING btree (at);

CREATE INDEX audit_refusal_table_6403ad35 ON public.audit_refusal USING btree ("table");

CREATE INDEX audit_refusal_table_6403ad35_like ON public.audit_refusal USING btree ("table" text_pattern_ops);

CREATE INDEX audit_reportpart_report_id_9d29f584 ON public.audit_reportpart USING btree (report_id);

CREATE INDEX audit_sealed_journal_58bb3aa8_like ON public.audit_sealed USING btree (journal text_pattern_ops);

CREATE INDEX audit_sealed_table_id_56819b3d ON public.audit_sealed USING btree (table_id);

CREATE INDEX audit_theory_gaming_day_b2333598 ON public.audit_theory USING btree (gaming_day);

CREATE INDEX audit_theory_shift_id_dea22ce1 ON public.audit_theory USING btree (shift_id);

CREATE INDEX auth_group_name_a6ea08ec_like ON public.auth_group USING btree (name varchar_pattern_ops);

CREATE INDEX auth_group_permissions_group_id_b120cbf9 ON public.auth_group_permissions USING btree (group_id);

CREATE INDEX auth_group_permissions_permission_id_84c5c92e ON public.auth_group_permissions USING btree (permission_id);

CREATE INDEX auth_permission_content_type_id_2f476e4b ON public.auth_permission USING btree (content_type_id);

CREATE INDEX django_session_expire_date_a5c62663 ON public.django_session USING btree (expire_date);

CREATE INDEX django_session_session_key_c0390e0f_like ON public.django_session USING btree (session_key varchar_pattern_ops);

CREATE INDEX draw_by_table ON public.tables_draw USING btree (table_id, record);

CREATE INDEX entry_corrects ON public.ledger_entry USING btree (corrects) WHERE (corrects IS NOT NULL);

CREATE INDEX last_heard ON public.tables_record USING btree (device, "time") WHERE (device IS NOT NULL);

CREATE INDEX ledger_account_code_e0a3af95_like ON public.ledger_account USING btree (code text_pattern_ops);

CREATE INDEX ledger_entry_day_83c51b88 ON public.ledger_entry USING btree (day);

CREATE INDEX ledger_entry_period_947423dd ON public.ledger_entry USING btree (period);

CREATE INDEX ledger_entry_subject_8ee1386f ON public.ledger_entry USING btree (subject);

CREATE UNIQUE INDEX one_countersignature ON public.tables_signature USING btree (shift_id, paper) WHERE ((slip_id IS NULL) AND (NOT struck));

CREATE UNIQUE INDEX one_open_shift ON public.tables_shift USING btree (table_id) WHERE (status = 'open'::text);

CREATE UNIQUE INDEX one_open_shoe ON public.tables_shoe USING btree (table_id) WHERE (closed_at IS NULL);

CREATE UNIQUE INDEX one_round_in_play ON public.tables_round USING btree (table_id) WHERE (status = 'in_play'::text);

CREATE UNIQUE INDEX one_scheduled_report_a_day ON public.audit_report USING btree (kind, from_day) WHERE scheduled;

CREATE UNIQUE INDEX one_signer_a_role ON public.tables_signature USING btree (slip_id, role) WHERE (paper = 'slip'::text);

CREATE INDEX open_findings ON public.tables_finding USING btree (id) WHERE (status = 'open'::text);

CREATE INDEX round_by_day ON public.tables_round USING btree (gaming_day, id);

CREATE INDEX round_by_dealer ON public.tables_round USING btree (dealer, id);

CREATE INDEX round_by_reference ON public.tables_round USING btree (reference) WHERE (reference IS NOT NULL);

CREATE INDEX round_by_table ON public.tables_round USING btree (table_id, id);

CREATE INDEX round_from_sheet ON public.tables_round USING btree (fingerprint) WHERE (fingerprint IS NOT NULL);

CREATE INDEX seat_player ON public.tables_seatresult USING btree (player, round_id) WHERE (player IS NOT NULL);

CREATE INDEX secret_draws ON public.tables_draw USING btree (table_id) WHERE secret;

CREATE INDEX shoes_to_study ON public.tables_shoe USING btree (id) WHERE (NOT studied);

CREATE INDEX staff_account_name_2aa7b961_like ON public.staff_account USING btree (name text_pattern_ops);

CREATE INDEX staff_apikey_account_id_aef2cd03 ON public.staff_apikey USING btree (account_id);

CREATE INDEX staff_apikey_digest_a5665a08_like ON public.staff_apikey USING btree (digest text_pattern_ops);

CREATE INDEX staff_signin_at_8aaf08e1 ON public.staff_signin USING btree (at);

CREATE INDEX staff_throttle_subject_69912eca_like ON public.staff_throttle USING btree (subject text_pattern_ops);

CREATE INDEX studies_by_table ON public.audit_study USING btree (table_id, id);

CREATE INDEX tables_dealerturn_shift_id_bedca8e9 ON public.tables_dealerturn USING btree (shift_id);

CREATE INDEX tables_draw_round_id_db75e759 ON public.tables_draw USING btree (round_id);

CREATE INDEX tables_draw_shoe_id_336340e7 ON public.tables_draw USING btree (shoe_id);

CREATE INDEX tables_dropcount_shift_id_aac5d0b2 ON public.tables_dropcount USING btree (shift_id);

CREATE INDEX tables_exchange_finding_id_2a334bc6 ON public.tables_exchange USING btree (finding_id);

CREATE INDEX tables_exchange_gaming_day_8b5df76b ON public.tables_exchange USING btree (gaming_day);

CREATE INDEX tables_exchange_marker_id_fa192921 ON public.tables_exchange USING btree (marker_id);

CREATE INDEX tables_exchange_player_438af3af ON public.tables_exchange USING btree (player);

CREATE INDEX tables_exchange_player_438af3af_like ON public.tables_exchange USING btree (player text_pattern_ops);

CREATE INDEX tables_exchange_shift_id_4195952e ON public.tables_exchange USING btree (shift_id);

CREATE INDEX tables_exchange_table_id_f374202e ON public.tables_exchange USING btree (table_id);

CREATE INDEX tables_finding_gaming_day_60004bbf ON public.tables_finding USING btree (gaming_day);

CREATE INDEX tables_finding_round_id_429e5b5b ON public.tables_finding USING btree (round_id);

CREATE INDEX tables_finding_shift_id_7d7618a0 ON public.tables_finding USING btree (shift_id);

CREATE INDEX tables_finding_shoe_id_f8d69b84 ON public.tables_finding USING btree (shoe_id);

CREATE INDEX tables_finding_table_id_0f19e07a ON public.tables_finding USING btree (table_id);

CREATE INDEX tables_limits_table_id_fe3845c1 ON public.tables_limits USING btree (table_id);

CREATE INDEX tables_marker_status_08722750 ON public.tables_marker USING btree (status);

CREATE INDEX tables_marker_status_08722750_like ON public.tables_marker USING btree (status text_pattern_ops);

CREATE INDEX tables_marker_table_id_ed048c8c ON public.tables_marker USING btree (table_id);

CREATE INDEX tables_record_shift_c994aa9c ON public.tables_record USING btree (shift);

CREATE INDEX tables_record_subject_fa24981d ON public.tables_record USING btree (subject);

CREATE INDEX tables_round_at_78298391 ON public.tables_round USING btree (at);

CREATE INDEX tables_round_shift_id_6311dbc2 ON public.tables_round USING btree (shift_id);

CREATE INDEX tables_round_shoe_id_ad5ab600 ON public.tables_round USING btree (shoe_id);

CREATE INDEX tables_shift_gaming_day_d5bdd893 ON public.tables_shift USING btree (gaming_day);

CREATE INDEX tables_shift_table_id_f7e44dcb ON public.tables_shift USING btree (table_id);

CREATE INDEX tables_shoe_last_shift_id_93cc48f7 ON public.tables_shoe USING btree (last_shift_id);

CREATE INDEX tables_shoe_ruleset_id_995b940e ON public.tables_shoe USING btree (ruleset_id);

CREATE INDEX tables_shoe_shift_id_01e286b1 ON public.tables_shoe USING btree (shift_id);

CREATE INDEX tables_shoe_table_id_4b30cdb4 ON public.tables_shoe USING btree (table_id);

CREATE INDEX tables_signature_shift_id_1ab77d6e ON public.tables_signature USING btree (shift_id);

CREATE INDEX tables_signature_slip_id_e70ced7d ON public.tables_signature USING btree (slip_id);

CREATE INDEX tables_slip_shift_id_207b48e4 ON public.tables_slip USING btree (shift_id);

CREATE INDEX tables_slip_status_7a42813d ON public.tables_slip USING btree (status);

CREATE INDEX tables_slip_status_7a42813d_like ON public.tables_slip USING btree (status text_pattern_ops);

CREATE INDEX tables_slip_table_id_51dde155 ON public.tables_slip USING btree (table_id);

CREATE INDEX tables_table_code_034374ca_like ON public.tables_table USING btree (code text_pattern_ops);

CREATE INDEX transfer_source ON public.ledger_transfer USING btree (source_id, entry_id);

CREATE INDEX transfer_target ON public.ledger_transfer USING btree (target_id, entry_id);

CREATE INDEX unfinished_reports ON public.audit_report USING btree (stirred_at) WHERE (finished_at IS NULL);

CREATE INDEX unusual_rounds ON public.tables_round USING btree (id) WHERE ((status = 'void'::text) OR (NOT (source = 'live'::text)));

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_refusal FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.ledger_account FOR EACH STATEMENT WHEN ((pg_trigger_depth() = 0)) EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.ledger_entry FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.ledger_transfer FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.staff_signin FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.tables_limits FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.tables_record FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.tables_ruleset FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER keep_balances AFTER INSERT ON public.ledger_transfer REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.keep_balances();

CREATE TRIGGER opens_empty BEFORE INSERT ON public.ledger_account FOR EACH ROW WHEN ((new.balance <> 0)) EXECUTE FUNCTION public.refuse_change();

ALTER TABLE ONLY pgmq.notify_insert_throttle
    ADD CONSTRAINT notify_insert_throttle_meta_queue_name_fk FOREIGN KEY (queue_name) REFERENCES pgmq.meta(queue_name) ON DELETE CASCADE;

ALTER TABLE ONLY pgmq.topic_bindings
    ADD CONSTRAINT topic_bindings_meta_queue_name_fk FOREIGN KEY (queue_name) REFERENCES pgmq.meta(queue_name) ON DELETE CASCADE;

ALTER TABLE ONLY public.audit_keptlead
    ADD CONSTRAINT audit_keptlead_finding_id_e06763ad_fk_tables_finding_id FOREIGN KEY (finding_id) REFERENCES public.tables_finding(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.audit_keptodds
    ADD CONSTRAINT audit_keptodds_ruleset_id_cb2ec0f1_fk_tables_ruleset_id FOREIGN KEY (ruleset_id) REFERENCES public.tables_ruleset(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.audit_reportpart
    ADD CONSTRAINT audit_reportpart_report_id_9d29f584_fk_audit_report_id FOREIGN KEY (report_id) REFERENCES public.audit_report(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissio_permission_id_84c5c92e_fk_auth_perm FOREIGN KEY (permission_id) REFERENCES public.auth_permission(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_group_id_b120cbf9_fk_auth_group_id FOREIGN KEY (group_id) REFERENCES public.auth_group(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_content_type_id_2f476e4b_fk_django_co FOREIGN KEY (content_type_id) REFERENCES public.django_content_type(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.staff_apikey
    ADD CONSTRAINT staff_apikey_account_id_aef2cd03_fk_staff_account_id FOREIGN KEY (account_id) REFERENCES public.staff_account(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_dealerturn
    ADD CONSTRAINT tables_dealerturn_shift_id_bedca8e9_fk_tables_shift_id FOREIGN KEY (shift_id) REFERENCES public.tables_shift(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_dropcount
    ADD CONSTRAINT tables_dropcount_shift_id_aac5d0b2_fk_tables_shift_id FOREIGN KEY (shift_id) REFERENCES public.tables_shift(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_exchange
    ADD CONSTRAINT tables_exchange_finding_id_2a334bc6_fk_tables_finding_id FOREIGN KEY (finding_id) REFERENCES public.tables_finding(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_exchange
    ADD CONSTRAINT tables_exchange_marker_id_fa192921_fk_tables_marker_id FOREIGN KEY (marker_id) REFERENCES public.tables_marker(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_exchange
    ADD CONSTRAINT tables_exchange_shift_id_4195952e_fk_tables_shift_id FOREIGN KEY (shift_id) REFERENCES public.tables_shift(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_exchange
    ADD CONSTRAINT tables_exchange_table_id_f374202e_fk_tables_table_id FOREIGN KEY (table_id) REFERENCES public.tables_table(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_limits
    ADD CONSTRAINT tables_limits_table_id_fe3845c1_fk_tables_table_id FOREIGN KEY (table_id) REFERENCES public.tables_table(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_marker
    ADD CONSTRAINT tables_marker_table_id_ed048c8c_fk_tables_table_id FOREIGN KEY (table_id) REFERENCES public.tables_table(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_shift
    ADD CONSTRAINT tables_shift_rolled_from_id_1467a974_fk_tables_shift_id FOREIGN KEY (rolled_from_id) REFERENCES public.tables_shift(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_shift
    ADD CONSTRAINT tables_shift_table_id_f7e44dcb_fk_tables_table_id FOREIGN KEY (table_id) REFERENCES public.tables_table(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_shoe
    ADD CONSTRAINT tables_shoe_last_shift_id_93cc48f7_fk_tables_shift_id FOREIGN KEY (last_shift_id) REFERENCES public.tables_shift(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_shoe
    ADD CONSTRAINT tables_shoe_ruleset_id_995b940e_fk_tables_ruleset_id FOREIGN KEY (ruleset_id) REFERENCES public.tables_ruleset(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_shoe
    ADD CONSTRAINT tables_shoe_shift_id_01e286b1_fk_tables_shift_id FOREIGN KEY (shift_id) REFERENCES public.tables_shift(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_shoe
    ADD CONSTRAINT tables_shoe_table_id_4b30cdb4_fk_tables_table_id FOREIGN KEY (table_id) REFERENCES public.tables_table(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_signature
    ADD CONSTRAINT tables_signature_shift_id_1ab77d6e_fk_tables_shift_id FOREIGN KEY (shift_id) REFERENCES public.tables_shift(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_signature
    ADD CONSTRAINT tables_signature_slip_id_e70ced7d_fk_tables_slip_id FOREIGN KEY (slip_id) REFERENCES public.tables_slip(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_slip
    ADD CONSTRAINT tables_slip_shift_id_207b48e4_fk_tables_shift_id FOREIGN KEY (shift_id) REFERENCES public.tables_shift(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_slip
    ADD CONSTRAINT tables_slip_table_id_51dde155_fk_tables_table_id FOREIGN KEY (table_id) REFERENCES public.tables_table(id) DEFERRABLE INITIALLY DEFERRED;

