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
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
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

CREATE FUNCTION public.player_key(name text) RETURNS text
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    AS $_$
    DECLARE
        bare text := btrim(name, E'\u0009\u000a\u000b\u000c\u000d\u001c\u001d\u001e\u001f\u0020\u0085\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000\u200b\ufeff');
    BEGIN
        IF octet_length(bare) = char_length(bare) THEN  -- ASCII, as nearly always
            RETURN nullif(lower(bare COLLATE "C"), '');
        END IF;
        RETURN (
            SELECT replace(
                string_agg(coalesce($folds${"A": "a", "B": "b", "C": "c", "D": "d", "E": "e", "F": "f", "G": "g", "H": "h", "I": "i", "J": "j", "K": "k", "L": "l", "M": "m", "N": "n", "O": "o", "P": "p", "Q": "q", "R": "r", "S": "s", "T": "t", "U": "u", "V": "v", "W": "w", "X": "x", "Y": "y", "Z": "z", "\u00b5": "\u03bc", "\u00c0": "\u00e0", "\u00c1": "\u00e1", "\u00c2": "\u00e2", "\u00c3": "\u00e3", "\u00c4": "\u00e4", "\u00c5": "\u00e5", "\u00c6": "\u00e6", "\u00c7": "\u00e7", "\u00c8": "\u00e8", "\u00c9": "\u00e9", "\u00ca": "\u00ea", "\u00cb": "\u00eb", "\u00cc": "\u00ec", "\u00cd": "\u00ed", "\u00ce": "\u00ee", "\u00cf": "\u00ef", "\u00d0": "\u00f0", "\u00d1": "\u00f1", "\u00d2": "\u00f2", "\u00d3": "\u00f3", "\u00d4": "\u00f4", "\u00d5": "\u00f5", "\u00d6": "\u00f6", "\u00d8": "\u00f8", "\u00d9": "\u00f9", "\u00da": "\u00fa", "\u00db": "\u00fb", "\u00dc": "\u00fc", "\u00dd": "\u00fd", "\u00de": "\u00fe", "\u00df": "ss", "\u0100": "\u0101", "\u0102": "\u0103", "\u0104": "\u0105", "\u0106": "\u0107", "\u0108": "\u0109", "\u010a": "\u010b", "\u010c": "\u010d", "\u010e": "\u010f", "\u0110": "\u0111", "\u0112": "\u0113", "\u0114": "\u0115", "\u0116": "\u0117", "\u0118": "\u0119", "\u011a": "\u011b", "\u011c": "\u011d", "\u011e": "\u011f", "\u0120": "\u0121", "\u0122": "\u0123", "\u0124": "\u0125", "\u0126": "\u0127", "\u0128": "\u0129", "\u012a": "\u012b", "\u012c": "\u012d", "\u012e": "\u012f", "\u0130": "i\u0307", "\u0131": "i", "\u0132": "\u0133", "\u0134": "\u0135", "\u0136": "\u0137", "\u0139": "\u013a", "\u013b": "\u013c", "\u013d": "\u013e", "\u013f": "\u0140", "\u0141": "\u0142", "\u0143": "\u0144", "\u0145": "\u0146", "\u0147": "\u0148", "\u0149": "\u02bcn", "\u014a": "\u014b", "\u014c": "\u014d", "\u014e": "\u014f", "\u0150": "\u0151", "\u0152": "\u0153", "\u0154": "\u0155", "\u0156": "\u0157", "\u0158": "\u0159", "\u015a": "\u015b", "\u015c": "\u015d", "\u015e": "\u015f", "\u0160": "\u0161", "\u0162": "\u0163", "\u0164": "\u0165", "\u0166": "\u0167", "\u0168": "\u0169", "\u016a": "\u016b", "\u016c": "\u016d", "\u016e": "\u016f", "\u0170": "\u0171", "\u0172": "\u0173", "\u0174": "\u0175", "\u0176": "\u0177", "\u0178": "\u00ff", "\u0179": "\u017a", "\u017b": "\u017c", "\u017d": "\u017e", "\u017f": "s", "\u0181": "\u0253", "\u0182": "\u0183", "\u0184": "\u0185", "\u0186": "\u0254", "\u0187": "\u0188", "\u0189": "\u0256", "\u018a": "\u0257", "\u018b": "\u018c", "\u018e": "\u01dd", "\u018f": "\u0259", "\u0190": "\u025b", "\u0191": "\u0192", "\u0193": "\u0260", "\u0194": "\u0263", "\u0196": "\u0269", "\u0197": "\u0268", "\u0198": "\u0199", "\u019c": "\u026f", "\u019d": "\u0272", "\u019f": "\u0275", "\u01a0": "\u01a1", "\u01a2": "\u01a3", "\u01a4": "\u01a5", "\u01a6": "\u0280", "\u01a7": "\u01a8", "\u01a9": "\u0283", "\u01ac": "\u01ad", "\u01ae": "\u0288", "\u01af": "\u01b0", "\u01b1": "\u028a", "\u01b2": "\u028b", "\u01b3": "\u01b4", "\u01b5": "\u01b6", "\u01b7": "\u0292", "\u01b8": "\u01b9", "\u01bc": "\u01bd", "\u01c4": "\u01c6", "\u01c5": "\u01c6", "\u01c7": "\u01c9", "\u01c8": "\u01c9", "\u01ca": "\u01cc", "\u01cb": "\u01cc", "\u01cd": "\u01ce", "\u01cf": "\u01d0", "\u01d1": "\u01d2", "\u01d3": "\u01d4", "\u01d5": "\u01d6", "\u01d7": "\u01d8", "\u01d9": "\u01da", "\u01db": "\u01dc", "\u01de": "\u01df", "\u01e0": "\u01e1", "\u01e2": "\u01e3", "\u01e4": "\u01e5", "\u01e6": "\u01e7", "\u01e8": "\u01e9", "\u01ea": "\u01eb", "\u01ec": "\u01ed", "\u01ee": "\u01ef", "\u01f0": "j\u030c", "\u01f1": "\u01f3", "\u01f2": "\u01f3", "\u01f4": "\u01f5", "\u01f6": "\u0195", "\u01f7": "\u01bf", "\u01f8": "\u01f9", "\u01fa": "\u01fb", "\u01fc": "\u01fd", "\u01fe": "\u01ff", "\u0200": "\u0201", "\u0202": "\u0203", "\u0204": "\u0205", "\u0206": "\u0207", "\u0208": "\u0209", "\u020a": "\u020b", "\u020c": "\u020d", "\u020e": "\u020f", "\u0210": "\u0211", "\u0212": "\u0213", "\u0214": "\u0215", "\u0216": "\u0217", "\u0218": "\u0219", "\u021a": "\u021b", "\u021c": "\u021d", "\u021e": "\u021f", "\u0220": "\u019e", "\u0222": "\u0223", "\u0224": "\u0225", "\u0226": "\u0227", "\u0228": "\u0229", "\u022a": "\u022b", "\u022c": "\u022d", "\u022e": "\u022f", "\u0230": "\u0231", "\u0232": "\u0233", "\u023a": "\u2c65", "\u023b": "\u023c", "\u023d": "\u019a", "\u023e": "\u2c66", "\u0241": "\u0242", "\u0243": "\u0180", "\u0244": "\u0289", "\u0245": "\u028c", "\u0246": "\u0247", "\u0248": "\u0249", "\u024a": "\u024b", "\u024c": "\u024d", "\u024e": "\u024f", "\u0345": "\u03b9", "\u0370": "\u0371", "\u0372": "\u0373", "\u0376": "\u0377", "\u037f": "\u03f3", "\u0386": "\u03ac", "\u0388": "\u03ad", "\u0389": "\u03ae", "\u038a": "\u03af", "\u038c": "\u03cc", "\u038e": "\u03cd", "\u038f": "\u03ce", "\u0390": "\u03b9\u0308\u0301", "\u0391": "\u03b1", "\u0392": "\u03b2", "\u0393": "\u03b3", "\u0394": "\u03b4", "\u0395": "\u03b5", "\u0396": "\u03b6", "\u0397": "\u03b7", "\u0398": "\u03b8", "\u0399": "\u03b9", "\u039a": "\u03ba", "\u039b": "\u03bb", "\u039c": "\u03bc", "\u039d": "\u03bd", "\u039e": "\u03be", "\u039f": "\u03bf", "\u03a0": "\u03c0", "\u03a1": "\u03c1", "\u03a3": "\u03c3", "\u03a4": "\u03c4", "\u03a5": "\u03c5", "\u03a6": "\u03c6", "\u03a7": "\u03c7", "\u03a8": "\u03c8", "\u03a9": "\u03c9", "\u03aa": "\u03ca", "\u03ab": "\u03cb", "\u03b0": "\u03c5\u0308\u0301", "\u03c2": "\u03c3", "\u03cf": "\u03d7", "\u03d0": "\u03b2", "\u03d1": "\u03b8", "\u03d5": "\u03c6", "\u03d6": "\u03c0", "\u03d8": "\u03d9", "\u03da": "\u03db", "\u03dc": "\u03dd", "\u03de": "\u03df", "\u03e0": "\u03e1", "\u03e2": "\u03e3", "\u03e4": "\u03e5", "\u03e6": "\u03e7", "\u03e8": "\u03e9", "\u03ea": "\u03eb", "\u03ec": "\u03ed", "\u03ee": "\u03ef", "\u03f0": "\u03ba", "\u03f1": "\u03c1", "\u03f4": "\u03b8", "\u03f5": "\u03b5", "\u03f7": "\u03f8", "\u03f9": "\u03f2", "\u03fa": "\u03fb", "\u03fd": "\u037b", "\u03fe": "\u037c", "\u03ff": "\u037d", "\u0400": "\u0450", "\u0401": "\u0451", "\u0402": "\u0452", "\u0403": "\u0453", "\u0404": "\u0454", "\u0405": "\u0455", "\u0406": "\u0456", "\u0407": "\u0457", "\u0408": "\u0458", "\u0409": "\u0459", "\u040a": "\u045a", "\u040b": "\u045b", "\u040c": "\u045c", "\u040d": "\u045d", "\u040e": "\u045e", "\u040f": "\u045f", "\u0410": "\u0430", "\u0411": "\u0431", "\u0412": "\u0432", "\u0413": "\u0433", "\u0414": "\u0434", "\u0415": "\u0435", "\u0416": "\u0436", "\u0417": "\u0437", "\u0418": "\u0438", "\u0419": "\u0439", "\u041a": "\u043a", "\u041b": "\u043b", "\u041c": "\u043c", "\u041d": "\u043d", "\u041e": "\u043e", "\u041f": "\u043f", "\u0420": "\u0440", "\u0421": "\u0441", "\u0422": "\u0442", "\u0423": "\u0443", "\u0424": "\u0444", "\u0425": "\u0445", "\u0426": "\u0446", "\u0427": "\u0447", "\u0428": "\u0448", "\u0429": "\u0449", "\u042a": "\u044a", "\u042b": "\u044b", "\u042c": "\u044c", "\u042d": "\u044d", "\u042e": "\u044e", "\u042f": "\u044f", "\u0460": "\u0461", "\u0462": "\u0463", "\u0464": "\u0465", "\u0466": "\u0467", "\u0468": "\u0469", "\u046a": "\u046b", "\u046c": "\u046d", "\u046e": "\u046f", "\u0470": "\u0471", "\u0472": "\u0473", "\u0474": "\u0475", "\u0476": "\u0477", "\u0478": "\u0479", "\u047a": "\u047b", "\u047c": "\u047d", "\u047e": "\u047f", "\u0480": "\u0481", "\u048a": "\u048b", "\u048c": "\u048d", "\u048e": "\u048f", "\u0490": "\u0491", "\u0492": "\u0493", "\u0494": "\u0495", "\u0496": "\u0497", "\u0498": "\u0499", "\u049a": "\u049b", "\u049c": "\u049d", "\u049e": "\u049f", "\u04a0": "\u04a1", "\u04a2": "\u04a3", "\u04a4": "\u04a5", "\u04a6": "\u04a7", "\u04a8": "\u04a9", "\u04aa": "\u04ab", "\u04ac": "\u04ad", "\u04ae": "\u04af", "\u04b0": "\u04b1", "\u04b2": "\u04b3", "\u04b4": "\u04b5", "\u04b6": "\u04b7", "\u04b8": "\u04b9", "\u04ba": "\u04bb", "\u04bc": "\u04bd", "\u04be": "\u04bf", "\u04c0": "\u04cf", "\u04c1": "\u04c2", "\u04c3": "\u04c4", "\u04c5": "\u04c6", "\u04c7": "\u04c8", "\u04c9": "\u04ca", "\u04cb": "\u04cc", "\u04cd": "\u04ce", "\u04d0": "\u04d1", "\u04d2": "\u04d3", "\u04d4": "\u04d5", "\u04d6": "\u04d7", "\u04d8": "\u04d9", "\u04da": "\u04db", "\u04dc": "\u04dd", "\u04de": "\u04df", "\u04e0": "\u04e1", "\u04e2": "\u04e3", "\u04e4": "\u04e5", "\u04e6": "\u04e7", "\u04e8": "\u04e9", "\u04ea": "\u04eb", "\u04ec": "\u04ed", "\u04ee": "\u04ef", "\u04f0": "\u04f1", "\u04f2": "\u04f3", "\u04f4": "\u04f5", "\u04f6": "\u04f7", "\u04f8": "\u04f9", "\u04fa": "\u04fb", "\u04fc": "\u04fd", "\u04fe": "\u04ff", "\u0500": "\u0501", "\u0502": "\u0503", "\u0504": "\u0505", "\u0506": "\u0507", "\u0508": "\u0509", "\u050a": "\u050b", "\u050c": "\u050d", "\u050e": "\u050f", "\u0510": "\u0511", "\u0512": "\u0513", "\u0514": "\u0515", "\u0516": "\u0517", "\u0518": "\u0519", "\u051a": "\u051b", "\u051c": "\u051d", "\u051e": "\u051f", "\u0520": "\u0521", "\u0522": "\u0523", "\u0524": "\u0525", "\u0526": "\u0527", "\u0528": "\u0529", "\u052a": "\u052b", "\u052c": "\u052d", "\u052e": "\u052f", "\u0531": "\u0561", "\u0532": "\u0562", "\u0533": "\u0563", "\u0534": "\u0564", "\u0535": "\u0565", "\u0536": "\u0566", "\u0537": "\u0567", "\u0538": "\u0568", "\u0539": "\u0569", "\u053a": "\u056a", "\u053b": "\u056b", "\u053c": "\u056c", "\u053d": "\u056d", "\u053e": "\u056e", "\u053f": "\u056f", "\u0540": "\u0570", "\u0541": "\u0571", "\u0542": "\u0572", "\u0543": "\u0573", "\u0544": "\u0574", "\u0545": "\u0575", "\u0546": "\u0576", "\u0547": "\u0577", "\u0548": "\u0578", "\u0549": "\u0579", "\u054a": "\u057a", "\u054b": "\u057b", "\u054c": "\u057c", "\u054d": "\u057d", "\u054e": "\u057e", "\u054f": "\u057f", "\u0550": "\u0580", "\u0551": "\u0581", "\u0552": "\u0582", "\u0553": "\u0583", "\u0554": "\u0584", "\u0555": "\u0585", "\u0556": "\u0586", "\u0587": "\u0565\u0582", "\u10a0": "\u2d00", "\u10a1": "\u2d01", "\u10a2": "\u2d02", "\u10a3": "\u2d03", "\u10a4": "\u2d04", "\u10a5": "\u2d05", "\u10a6": "\u2d06", "\u10a7": "\u2d07", "\u10a8": "\u2d08", "\u10a9": "\u2d09", "\u10aa": "\u2d0a", "\u10ab": "\u2d0b", "\u10ac": "\u2d0c", "\u10ad": "\u2d0d", "\u10ae": "\u2d0e", "\u10af": "\u2d0f", "\u10b0": "\u2d10", "\u10b1": "\u2d11", "\u10b2": "\u2d12", "\u10b3": "\u2d13", "\u10b4": "\u2d14", "\u10b5": "\u2d15", "\u10b6": "\u2d16", "\u10b7": "\u2d17", "\u10b8": "\u2d18", "\u10b9": "\u2d19", "\u10ba": "\u2d1a", "\u10bb": "\u2d1b", "\u10bc": "\u2d1c", "\u10bd": "\u2d1d", "\u10be": "\u2d1e", "\u10bf": "\u2d1f", "\u10c0": "\u2d20", "\u10c1": "\u2d21", "\u10c2": "\u2d22", "\u10c3": "\u2d23", "\u10c4": "\u2d24", "\u10c5": "\u2d25", "\u10c7": "\u2d27", "\u10cd": "\u2d2d", "\u13f8": "\u13f0", "\u13f9": "\u13f1", "\u13fa": "\u13f2", "\u13fb": "\u13f3", "\u13fc": "\u13f4", "\u13fd": "\u13f5", "\u1c80": "\u0432", "\u1c81": "\u0434", "\u1c82": "\u043e", "\u1c83": "\u0441", "\u1c84": "\u0442", "\u1c85": "\u0442", "\u1c86": "\u044a", "\u1c87": "\u0463", "\u1c88": "\ua64b", "\u1c90": "\u10d0", "\u1c91": "\u10d1", "\u1c92": "\u10d2", "\u1c93": "\u10d3", "\u1c94": "\u10d4", "\u1c95": "\u10d5", "\u1c96": "\u10d6", "\u1c97": "\u10d7", "\u1c98": "\u10d8", "\u1c99": "\u10d9", "\u1c9a": "\u10da", "\u1c9b": "\u10db", "\u1c9c": "\u10dc", "\u1c9d": "\u10dd", "\u1c9e": "\u10de", "\u1c9f": "\u10df", "\u1ca0": "\u10e0", "\u1ca1": "\u10e1", "\u1ca2": "\u10e2", "\u1ca3": "\u10e3", "\u1ca4": "\u10e4", "\u1ca5": "\u10e5", "\u1ca6": "\u10e6", "\u1ca7": "\u10e7", "\u1ca8": "\u10e8", "\u1ca9": "\u10e9", "\u1caa": "\u10ea", "\u1cab": "\u10eb", "\u1cac": "\u10ec", "\u1cad": "\u10ed", "\u1cae": "\u10ee", "\u1caf": "\u10ef", "\u1cb0": "\u10f0", "\u1cb1": "\u10f1", "\u1cb2": "\u10f2", "\u1cb3": "\u10f3", "\u1cb4": "\u10f4", "\u1cb5": "\u10f5", "\u1cb6": "\u10f6", "\u1cb7": "\u10f7", "\u1cb8": "\u10f8", "\u1cb9": "\u10f9", "\u1cba": "\u10fa", "\u1cbd": "\u10fd", "\u1cbe": "\u10fe", "\u1cbf": "\u10ff", "\u1e00": "\u1e01", "\u1e02": "\u1e03", "\u1e04": "\u1e05", "\u1e06": "\u1e07", "\u1e08": "\u1e09", "\u1e0a": "\u1e0b", "\u1e0c": "\u1e0d", "\u1e0e": "\u1e0f", "\u1e10": "\u1e11", "\u1e12": "\u1e13", "\u1e14": "\u1e15", "\u1e16": "\u1e17", "\u1e18": "\u1e19", "\u1e1a": "\u1e1b", "\u1e1c": "\u1e1d", "\u1e1e": "\u1e1f", "\u1e20": "\u1e21", "\u1e22": "\u1e23", "\u1e24": "\u1e25", "\u1e26": "\u1e27", "\u1e28": "\u1e29", "\u1e2a": "\u1e2b", "\u1e2c": "\u1e2d", "\u1e2e": "\u1e2f", "\u1e30": "\u1e31", "\u1e32": "\u1e33", "\u1e34": "\u1e35", "\u1e36": "\u1e37", "\u1e38": "\u1e39", "\u1e3a": "\u1e3b", "\u1e3c": "\u1e3d", "\u1e3e": "\u1e3f", "\u1e40": "\u1e41", "\u1e42": "\u1e43", "\u1e44": "\u1e45", "\u1e46": "\u1e47", "\u1e48": "\u1e49", "\u1e4a": "\u1e4b", "\u1e4c": "\u1e4d", "\u1e4e": "\u1e4f", "\u1e50": "\u1e51", "\u1e52": "\u1e53", "\u1e54": "\u1e55", "\u1e56": "\u1e57", "\u1e58": "\u1e59", "\u1e5a": "\u1e5b", "\u1e5c": "\u1e5d", "\u1e5e": "\u1e5f", "\u1e60": "\u1e61", "\u1e62": "\u1e63", "\u1e64": "\u1e65", "\u1e66": "\u1e67", "\u1e68": "\u1e69", "\u1e6a": "\u1e6b", "\u1e6c": "\u1e6d", "\u1e6e": "\u1e6f", "\u1e70": "\u1e71", "\u1e72": "\u1e73", "\u1e74": "\u1e75", "\u1e76": "\u1e77", "\u1e78": "\u1e79", "\u1e7a": "\u1e7b", "\u1e7c": "\u1e7d", "\u1e7e": "\u1e7f", "\u1e80": "\u1e81", "\u1e82": "\u1e83", "\u1e84": "\u1e85", "\u1e86": "\u1e87", "\u1e88": "\u1e89", "\u1e8a": "\u1e8b", "\u1e8c": "\u1e8d", "\u1e8e": "\u1e8f", "\u1e90": "\u1e91", "\u1e92": "\u1e93", "\u1e94": "\u1e95", "\u1e96": "h\u0331", "\u1e97": "t\u0308", "\u1e98": "w\u030a", "\u1e99": "y\u030a", "\u1e9a": "a\u02be", "\u1e9b": "\u1e61", "\u1e9e": "ss", "\u1ea0": "\u1ea1", "\u1ea2": "\u1ea3", "\u1ea4": "\u1ea5", "\u1ea6": "\u1ea7", "\u1ea8": "\u1ea9", "\u1eaa": "\u1eab", "\u1eac": "\u1ead", "\u1eae": "\u1eaf", "\u1eb0": "\u1eb1", "\u1eb2": "\u1eb3", "\u1eb4": "\u1eb5", "\u1eb6": "\u1eb7", "\u1eb8": "\u1eb9", "\u1eba": "\u1ebb", "\u1ebc": "\u1ebd", "\u1ebe": "\u1ebf", "\u1ec0": "\u1ec1", "\u1ec2": "\u1ec3", "\u1ec4": "\u1ec5", "\u1ec6": "\u1ec7", "\u1ec8": "\u1ec9", "\u1eca": "\u1ecb", "\u1ecc": "\u1ecd", "\u1ece": "\u1ecf", "\u1ed0": "\u1ed1", "\u1ed2": "\u1ed3", "\u1ed4": "\u1ed5", "\u1ed6": "\u1ed7", "\u1ed8": "\u1ed9", "\u1eda": "\u1edb", "\u1edc": "\u1edd", "\u1ede": "\u1edf", "\u1ee0": "\u1ee1", "\u1ee2": "\u1ee3", "\u1ee4": "\u1ee5", "\u1ee6": "\u1ee7", "\u1ee8": "\u1ee9", "\u1eea": "\u1eeb", "\u1eec": "\u1eed", "\u1eee": "\u1eef", "\u1ef0": "\u1ef1", "\u1ef2": "\u1ef3", "\u1ef4": "\u1ef5", "\u1ef6": "\u1ef7", "\u1ef8": "\u1ef9", "\u1efa": "\u1efb", "\u1efc": "\u1efd", "\u1efe": "\u1eff", "\u1f08": "\u1f00", "\u1f09": "\u1f01", "\u1f0a": "\u1f02", "\u1f0b": "\u1f03", "\u1f0c": "\u1f04", "\u1f0d": "\u1f05", "\u1f0e": "\u1f06", "\u1f0f": "\u1f07", "\u1f18": "\u1f10", "\u1f19": "\u1f11", "\u1f1a": "\u1f12", "\u1f1b": "\u1f13", "\u1f1c": "\u1f14", "\u1f1d": "\u1f15", "\u1f28": "\u1f20", "\u1f29": "\u1f21", "\u1f2a": "\u1f22", "\u1f2b": "\u1f23", "\u1f2c": "\u1f24", "\u1f2d": "\u1f25", "\u1f2e": "\u1f26", "\u1f2f": "\u1f27", "\u1f38": "\u1f30", "\u1f39": "\u1f31", "\u1f3a": "\u1f32", "\u1f3b": "\u1f33", "\u1f3c": "\u1f34", "\u1f3d": "\u1f35", "\u1f3e": "\u1f36", "\u1f3f": "\u1f37", "\u1f48": "\u1f40", "\u1f49": "\u1f41", "\u1f4a": "\u1f42", "\u1f4b": "\u1f43", "\u1f4c": "\u1f44", "\u1f4d": "\u1f45", "\u1f50": "\u03c5\u0313", "\u1f52": "\u03c5\u0313\u0300", "\u1f54": "\u03c5\u0313\u0301", "\u1f56": "\u03c5\u0313\u0342", "\u1f59": "\u1f51", "\u1f5b": "\u1f53", "\u1f5d": "\u1f55", "\u1f5f": "\u1f57", "\u1f68": "\u1f60", "\u1f69": "\u1f61", "\u1f6a": "\u1f62", "\u1f6b": "\u1f63", "\u1f6c": "\u1f64", "\u1f6d": "\u1f65", "\u1f6e": "\u1f66", "\u1f6f": "\u1f67", "\u1f80": "\u1f00\u03b9", "\u1f81": "\u1f01\u03b9", "\u1f82": "\u1f02\u03b9", "\u1f83": "\u1f03\u03b9", "\u1f84": "\u1f04\u03b9", "\u1f85": "\u1f05\u03b9", "\u1f86": "\u1f06\u03b9", "\u1f87": "\u1f07\u03b9", "\u1f88": "\u1f00\u03b9", "\u1f89": "\u1f01\u03b9", "\u1f8a": "\u1f02\u03b9", "\u1f8b": "\u1f03\u03b9", "\u1f8c": "\u1f04\u03b9", "\u1f8d": "\u1f05\u03b9", "\u1f8e": "\u1f06\u03b9", "\u1f8f": "\u1f07\u03b9", "\u1f90": "\u1f20\u03b9", "\u1f91": "\u1f21\u03b9", "\u1f92": "\u1f22\u03b9", "\u1f93": "\u1f23\u03b9", "\u1f94": "\u1f24\u03b9", "\u1f95": "\u1f25\u03b9", "\u1f96": "\u1f26\u03b9", "\u1f97": "\u1f27\u03b9", "\u1f98": "\u1f20\u03b9", "\u1f99": "\u1f21\u03b9", "\u1f9a": "\u1f22\u03b9", "\u1f9b": "\u1f23\u03b9", "\u1f9c": "\u1f24\u03b9", "\u1f9d": "\u1f25\u03b9", "\u1f9e": "\u1f26\u03b9", "\u1f9f": "\u1f27\u03b9", "\u1fa0": "\u1f60\u03b9", "\u1fa1": "\u1f61\u03b9", "\u1fa2": "\u1f62\u03b9", "\u1fa3": "\u1f63\u03b9", "\u1fa4": "\u1f64\u03b9", "\u1fa5": "\u1f65\u03b9", "\u1fa6": "\u1f66\u03b9", "\u1fa7": "\u1f67\u03b9", "\u1fa8": "\u1f60\u03b9", "\u1fa9": "\u1f61\u03b9", "\u1faa": "\u1f62\u03b9", "\u1fab": "\u1f63\u03b9", "\u1fac": "\u1f64\u03b9", "\u1fad": "\u1f65\u03b9", "\u1fae": "\u1f66\u03b9", "\u1faf": "\u1f67\u03b9", "\u1fb2": "\u1f70\u03b9", "\u1fb3": "\u03b1\u03b9", "\u1fb4": "\u03ac\u03b9", "\u1fb6": "\u03b1\u0342", "\u1fb7": "\u03b1\u0342\u03b9", "\u1fb8": "\u1fb0", "\u1fb9": "\u1fb1", "\u1fba": "\u1f70", "\u1fbb": "\u1f71", "\u1fbc": "\u03b1\u03b9", "\u1fbe": "\u03b9", "\u1fc2": "\u1f74\u03b9", "\u1fc3": "\u03b7\u03b9", "\u1fc4": "\u03ae\u03b9", "\u1fc6": "\u03b7\u0342", "\u1fc7": "\u03b7\u0342\u03b9", "\u1fc8": "\u1f72", "\u1fc9": "\u1f73", "\u1fca": "\u1f74", "\u1fcb": "\u1f75", "\u1fcc": "\u03b7\u03b9", "\u1fd2": "\u03b9\u0308\u0300", "\u1fd3": "\u03b9\u0308\u0301", "\u1fd6": "\u03b9\u0342", "\u1fd7": "\u03b9\u0308\u0342", "\u1fd8": "\u1fd0", "\u1fd9": "\u1fd1", "\u1fda": "\u1f76", "\u1fdb": "\u1f77", "\u1fe2": "\u03c5\u0308\u0300", "\u1fe3": "\u03c5\u0308\u0301", "\u1fe4": "\u03c1\u0313", "\u1fe6": "\u03c5\u0342", "\u1fe7": "\u03c5\u0308\u0342", "\u1fe8": "\u1fe0", "\u1fe9": "\u1fe1", "\u1fea": "\u1f7a", "\u1feb": "\u1f7b", "\u1fec": "\u1fe5", "\u1ff2": "\u1f7c\u03b9", "\u1ff3": "\u03c9\u03b9", "\u1ff4": "\u03ce\u03b9", "\u1ff6": "\u03c9\u0342", "\u1ff7": "\u03c9\u0342\u03b9", "\u1ff8": "\u1f78", "\u1ff9": "\u1f79", "\u1ffa": "\u1f7c", "\u1ffb": "\u1f7d", "\u1ffc": "\u03c9\u03b9", "\u2126": "\u03c9", "\u212a": "k", "\u212b": "\u00e5", "\u2132": "\u214e", "\u2160": "\u2170", "\u2161": "\u2171", "\u2162": "\u2172", "\u2163": "\u2173", "\u2164": "\u2174", "\u2165": "\u2175", "\u2166": "\u2176", "\u2167": "\u2177", "\u2168": "\u2178", "\u2169": "\u2179", "\u216a": "\u217a", "\u216b": "\u217b", "\u216c": "\u217c", "\u216d": "\u217d", "\u216e": "\u217e", "\u216f": "\u217f", "\u2183": "\u2184", "\u24b6": "\u24d0", "\u24b7": "\u24d1", "\u24b8": "\u24d2", "\u24b9": "\u24d3", "\u24ba": "\u24d4", "\u24bb": "\u24d5", "\u24bc": "\u24d6", "\u24bd": "\u24d7", "\u24be": "\u24d8", "\u24bf": "\u24d9", "\u24c0": "\u24da", "\u24c1": "\u24db", "\u24c2": "\u24dc", "\u24c3": "\u24dd", "\u24c4": "\u24de", "\u24c5": "\u24df", "\u24c6": "\u24e0", "\u24c7": "\u24e1", "\u24c8": "\u24e2", "\u24c9": "\u24e3", "\u24ca": "\u24e4", "\u24cb": "\u24e5", "\u24cc": "\u24e6", "\u24cd": "\u24e7", "\u24ce": "\u24e8", "\u24cf": "\u24e9", "\u2c00": "\u2c30", "\u2c01": "\u2c31", "\u2c02": "\u2c32", "\u2c03": "\u2c33", "\u2c04": "\u2c34", "\u2c05": "\u2c35", "\u2c06": "\u2c36", "\u2c07": "\u2c37", "\u2c08": "\u2c38", "\u2c09": "\u2c39", "\u2c0a": "\u2c3a", "\u2c0b": "\u2c3b", "\u2c0c": "\u2c3c", "\u2c0d": "\u2c3d", "\u2c0e": "\u2c3e", "\u2c0f": "\u2c3f", "\u2c10": "\u2c40", "\u2c11": "\u2c41", "\u2c12": "\u2c42", "\u2c13": "\u2c43", "\u2c14": "\u2c44", "\u2c15": "\u2c45", "\u2c16": "\u2c46", "\u2c17": "\u2c47", "\u2c18": "\u2c48", "\u2c19": "\u2c49", "\u2c1a": "\u2c4a", "\u2c1b": "\u2c4b", "\u2c1c": "\u2c4c", "\u2c1d": "\u2c4d", "\u2c1e": "\u2c4e", "\u2c1f": "\u2c4f", "\u2c20": "\u2c50", "\u2c21": "\u2c51", "\u2c22": "\u2c52", "\u2c23": "\u2c53", "\u2c24": "\u2c54", "\u2c25": "\u2c55", "\u2c26": "\u2c56", "\u2c27": "\u2c57", "\u2c28": "\u2c58", "\u2c29": "\u2c59", "\u2c2a": "\u2c5a", "\u2c2b": "\u2c5b", "\u2c2c": "\u2c5c", "\u2c2d": "\u2c5d", "\u2c2e": "\u2c5e", "\u2c2f": "\u2c5f", "\u2c60": "\u2c61", "\u2c62": "\u026b", "\u2c63": "\u1d7d", "\u2c64": "\u027d", "\u2c67": "\u2c68", "\u2c69": "\u2c6a", "\u2c6b": "\u2c6c", "\u2c6d": "\u0251", "\u2c6e": "\u0271", "\u2c6f": "\u0250", "\u2c70": "\u0252", "\u2c72": "\u2c73", "\u2c75": "\u2c76", "\u2c7e": "\u023f", "\u2c7f": "\u0240", "\u2c80": "\u2c81", "\u2c82": "\u2c83", "\u2c84": "\u2c85", "\u2c86": "\u2c87", "\u2c88": "\u2c89", "\u2c8a": "\u2c8b", "\u2c8c": "\u2c8d", "\u2c8e": "\u2c8f", "\u2c90": "\u2c91", "\u2c92": "\u2c93", "\u2c94": "\u2c95", "\u2c96": "\u2c97", "\u2c98": "\u2c99", "\u2c9a": "\u2c9b", "\u2c9c": "\u2c9d", "\u2c9e": "\u2c9f", "\u2ca0": "\u2ca1", "\u2ca2": "\u2ca3", "\u2ca4": "\u2ca5", "\u2ca6": "\u2ca7", "\u2ca8": "\u2ca9", "\u2caa": "\u2cab", "\u2cac": "\u2cad", "\u2cae": "\u2caf", "\u2cb0": "\u2cb1", "\u2cb2": "\u2cb3", "\u2cb4": "\u2cb5", "\u2cb6": "\u2cb7", "\u2cb8": "\u2cb9", "\u2cba": "\u2cbb", "\u2cbc": "\u2cbd", "\u2cbe": "\u2cbf", "\u2cc0": "\u2cc1", "\u2cc2": "\u2cc3", "\u2cc4": "\u2cc5", "\u2cc6": "\u2cc7", "\u2cc8": "\u2cc9", "\u2cca": "\u2ccb", "\u2ccc": "\u2ccd", "\u2cce": "\u2ccf", "\u2cd0": "\u2cd1", "\u2cd2": "\u2cd3", "\u2cd4": "\u2cd5", "\u2cd6": "\u2cd7", "\u2cd8": "\u2cd9", "\u2cda": "\u2cdb", "\u2cdc": "\u2cdd", "\u2cde": "\u2cdf", "\u2ce0": "\u2ce1", "\u2ce2": "\u2ce3", "\u2ceb": "\u2cec", "\u2ced": "\u2cee", "\u2cf2": "\u2cf3", "\ua640": "\ua641", "\ua642": "\ua643", "\ua644": "\ua645", "\ua646": "\ua647", "\ua648": "\ua649", "\ua64a": "\ua64b", "\ua64c": "\ua64d", "\ua64e": "\ua64f", "\ua650": "\ua651", "\ua652": "\ua653", "\ua654": "\ua655", "\ua656": "\ua657", "\ua658": "\ua659", "\ua65a": "\ua65b", "\ua65c": "\ua65d", "\ua65e": "\ua65f", "\ua660": "\ua661", "\ua662": "\ua663", "\ua664": "\ua665", "\ua666": "\ua667", "\ua668": "\ua669", "\ua66a": "\ua66b", "\ua66c": "\ua66d", "\ua680": "\ua681", "\ua682": "\ua683", "\ua684": "\ua685", "\ua686": "\ua687", "\ua688": "\ua689", "\ua68a": "\ua68b", "\ua68c": "\ua68d", "\ua68e": "\ua68f", "\ua690": "\ua691", "\ua692": "\ua693", "\ua694": "\ua695", "\ua696": "\ua697", "\ua698": "\ua699", "\ua69a": "\ua69b", "\ua722": "\ua723", "\ua724": "\ua725", "\ua726": "\ua727", "\ua728": "\ua729", "\ua72a": "\ua72b", "\ua72c": "\ua72d", "\ua72e": "\ua72f", "\ua732": "\ua733", "\ua734": "\ua735", "\ua736": "\ua737", "\ua738": "\ua739", "\ua73a": "\ua73b", "\ua73c": "\ua73d", "\ua73e": "\ua73f", "\ua740": "\ua741", "\ua742": "\ua743", "\ua744": "\ua745", "\ua746": "\ua747", "\ua748": "\ua749", "\ua74a": "\ua74b", "\ua74c": "\ua74d", "\ua74e": "\ua74f", "\ua750": "\ua751", "\ua752": "\ua753", "\ua754": "\ua755", "\ua756": "\ua757", "\ua758": "\ua759", "\ua75a": "\ua75b", "\ua75c": "\ua75d", "\ua75e": "\ua75f", "\ua760": "\ua761", "\ua762": "\ua763", "\ua764": "\ua765", "\ua766": "\ua767", "\ua768": "\ua769", "\ua76a": "\ua76b", "\ua76c": "\ua76d", "\ua76e": "\ua76f", "\ua779": "\ua77a", "\ua77b": "\ua77c", "\ua77d": "\u1d79", "\ua77e": "\ua77f", "\ua780": "\ua781", "\ua782": "\ua783", "\ua784": "\ua785", "\ua786": "\ua787", "\ua78b": "\ua78c", "\ua78d": "\u0265", "\ua790": "\ua791", "\ua792": "\ua793", "\ua796": "\ua797", "\ua798": "\ua799", "\ua79a": "\ua79b", "\ua79c": "\ua79d", "\ua79e": "\ua79f", "\ua7a0": "\ua7a1", "\ua7a2": "\ua7a3", "\ua7a4": "\ua7a5", "\ua7a6": "\ua7a7", "\ua7a8": "\ua7a9", "\ua7aa": "\u0266", "\ua7ab": "\u025c", "\ua7ac": "\u0261", "\ua7ad": "\u026c", "\ua7ae": "\u026a", "\ua7b0": "\u029e", "\ua7b1": "\u0287", "\ua7b2": "\u029d", "\ua7b3": "\uab53", "\ua7b4": "\ua7b5", "\ua7b6": "\ua7b7", "\ua7b8": "\ua7b9", "\ua7ba": "\ua7bb", "\ua7bc": "\ua7bd", "\ua7be": "\ua7bf", "\ua7c0": "\ua7c1", "\ua7c2": "\ua7c3", "\ua7c4": "\ua794", "\ua7c5": "\u0282", "\ua7c6": "\u1d8e", "\ua7c7": "\ua7c8", "\ua7c9": "\ua7ca", "\ua7d0": "\ua7d1", "\ua7d6": "\ua7d7", "\ua7d8": "\ua7d9", "\ua7f5": "\ua7f6", "\uab70": "\u13a0", "\uab71": "\u13a1", "\uab72": "\u13a2", "\uab73": "\u13a3", "\uab74": "\u13a4", "\uab75": "\u13a5", "\uab76": "\u13a6", "\uab77": "\u13a7", "\uab78": "\u13a8", "\uab79": "\u13a9", "\uab7a": "\u13aa", "\uab7b": "\u13ab", "\uab7c": "\u13ac", "\uab7d": "\u13ad", "\uab7e": "\u13ae", "\uab7f": "\u13af", "\uab80": "\u13b0", "\uab81": "\u13b1", "\uab82": "\u13b2", "\uab83": "\u13b3", "\uab84": "\u13b4", "\uab85": "\u13b5", "\uab86": "\u13b6", "\uab87": "\u13b7", "\uab88": "\u13b8", "\uab89": "\u13b9", "\uab8a": "\u13ba", "\uab8b": "\u13bb", "\uab8c": "\u13bc", "\uab8d": "\u13bd", "\uab8e": "\u13be", "\uab8f": "\u13bf", "\uab90": "\u13c0", "\uab91": "\u13c1", "\uab92": "\u13c2", "\uab93": "\u13c3", "\uab94": "\u13c4", "\uab95": "\u13c5", "\uab96": "\u13c6", "\uab97": "\u13c7", "\uab98": "\u13c8", "\uab99": "\u13c9", "\uab9a": "\u13ca", "\uab9b": "\u13cb", "\uab9c": "\u13cc", "\uab9d": "\u13cd", "\uab9e": "\u13ce", "\uab9f": "\u13cf", "\uaba0": "\u13d0", "\uaba1": "\u13d1", "\uaba2": "\u13d2", "\uaba3": "\u13d3", "\uaba4": "\u13d4", "\uaba5": "\u13d5", "\uaba6": "\u13d6", "\uaba7": "\u13d7", "\uaba8": "\u13d8", "\uaba9": "\u13d9", "\uabaa": "\u13da", "\uabab": "\u13db", "\uabac": "\u13dc", "\uabad": "\u13dd", "\uabae": "\u13de", "\uabaf": "\u13df", "\uabb0": "\u13e0", "\uabb1": "\u13e1", "\uabb2": "\u13e2", "\uabb3": "\u13e3", "\uabb4": "\u13e4", "\uabb5": "\u13e5", "\uabb6": "\u13e6", "\uabb7": "\u13e7", "\uabb8": "\u13e8", "\uabb9": "\u13e9", "\uabba": "\u13ea", "\uabbb": "\u13eb", "\uabbc": "\u13ec", "\uabbd": "\u13ed", "\uabbe": "\u13ee", "\uabbf": "\u13ef", "\ufb00": "ff", "\ufb01": "fi", "\ufb02": "fl", "\ufb03": "ffi", "\ufb04": "ffl", "\ufb05": "st", "\ufb06": "st", "\ufb13": "\u0574\u0576", "\ufb14": "\u0574\u0565", "\ufb15": "\u0574\u056b", "\ufb16": "\u057e\u0576", "\ufb17": "\u0574\u056d", "\uff21": "\uff41", "\uff22": "\uff42", "\uff23": "\uff43", "\uff24": "\uff44", "\uff25": "\uff45", "\uff26": "\uff46", "\uff27": "\uff47", "\uff28": "\uff48", "\uff29": "\uff49", "\uff2a": "\uff4a", "\uff2b": "\uff4b", "\uff2c": "\uff4c", "\uff2d": "\uff4d", "\uff2e": "\uff4e", "\uff2f": "\uff4f", "\uff30": "\uff50", "\uff31": "\uff51", "\uff32": "\uff52", "\uff33": "\uff53", "\uff34": "\uff54", "\uff35": "\uff55", "\uff36": "\uff56", "\uff37": "\uff57", "\uff38": "\uff58", "\uff39": "\uff59", "\uff3a": "\uff5a", "\ud801\udc00": "\ud801\udc28", "\ud801\udc01": "\ud801\udc29", "\ud801\udc02": "\ud801\udc2a", "\ud801\udc03": "\ud801\udc2b", "\ud801\udc04": "\ud801\udc2c", "\ud801\udc05": "\ud801\udc2d", "\ud801\udc06": "\ud801\udc2e", "\ud801\udc07": "\ud801\udc2f", "\ud801\udc08": "\ud801\udc30", "\ud801\udc09": "\ud801\udc31", "\ud801\udc0a": "\ud801\udc32", "\ud801\udc0b": "\ud801\udc33", "\ud801\udc0c": "\ud801\udc34", "\ud801\udc0d": "\ud801\udc35", "\ud801\udc0e": "\ud801\udc36", "\ud801\udc0f": "\ud801\udc37", "\ud801\udc10": "\ud801\udc38", "\ud801\udc11": "\ud801\udc39", "\ud801\udc12": "\ud801\udc3a", "\ud801\udc13": "\ud801\udc3b", "\ud801\udc14": "\ud801\udc3c", "\ud801\udc15": "\ud801\udc3d", "\ud801\udc16": "\ud801\udc3e", "\ud801\udc17": "\ud801\udc3f", "\ud801\udc18": "\ud801\udc40", "\ud801\udc19": "\ud801\udc41", "\ud801\udc1a": "\ud801\udc42", "\ud801\udc1b": "\ud801\udc43", "\ud801\udc1c": "\ud801\udc44", "\ud801\udc1d": "\ud801\udc45", "\ud801\udc1e": "\ud801\udc46", "\ud801\udc1f": "\ud801\udc47", "\ud801\udc20": "\ud801\udc48", "\ud801\udc21": "\ud801\udc49", "\ud801\udc22": "\ud801\udc4a", "\ud801\udc23": "\ud801\udc4b", "\ud801\udc24": "\ud801\udc4c", "\ud801\udc25": "\ud801\udc4d", "\ud801\udc26": "\ud801\udc4e", "\ud801\udc27": "\ud801\udc4f", "\ud801\udcb0": "\ud801\udcd8", "\ud801\udcb1": "\ud801\udcd9", "\ud801\udcb2": "\ud801\udcda", "\ud801\udcb3": "\ud801\udcdb", "\ud801\udcb4": "\ud801\udcdc", "\ud801\udcb5": "\ud801\udcdd", "\ud801\udcb6": "\ud801\udcde", "\ud801\udcb7": "\ud801\udcdf", "\ud801\udcb8": "\ud801\udce0", "\ud801\udcb9": "\ud801\udce1", "\ud801\udcba": "\ud801\udce2", "\ud801\udcbb": "\ud801\udce3", "\ud801\udcbc": "\ud801\udce4", "\ud801\udcbd": "\ud801\udce5", "\ud801\udcbe": "\ud801\udce6", "\ud801\udcbf": "\ud801\udce7", "\ud801\udcc0": "\ud801\udce8", "\ud801\udcc1": "\ud801\udce9", "\ud801\udcc2": "\ud801\udcea", "\ud801\udcc3": "\ud801\udceb", "\ud801\udcc4": "\ud801\udcec", "\ud801\udcc5": "\ud801\udced", "\ud801\udcc6": "\ud801\udcee", "\ud801\udcc7": "\ud801\udcef", "\ud801\udcc8": "\ud801\udcf0", "\ud801\udcc9": "\ud801\udcf1", "\ud801\udcca": "\ud801\udcf2", "\ud801\udccb": "\ud801\udcf3", "\ud801\udccc": "\ud801\udcf4", "\ud801\udccd": "\ud801\udcf5", "\ud801\udcce": "\ud801\udcf6", "\ud801\udccf": "\ud801\udcf7", "\ud801\udcd0": "\ud801\udcf8", "\ud801\udcd1": "\ud801\udcf9", "\ud801\udcd2": "\ud801\udcfa", "\ud801\udcd3": "\ud801\udcfb", "\ud801\udd70": "\ud801\udd97", "\ud801\udd71": "\ud801\udd98", "\ud801\udd72": "\ud801\udd99", "\ud801\udd73": "\ud801\udd9a", "\ud801\udd74": "\ud801\udd9b", "\ud801\udd75": "\ud801\udd9c", "\ud801\udd76": "\ud801\udd9d", "\ud801\udd77": "\ud801\udd9e", "\ud801\udd78": "\ud801\udd9f", "\ud801\udd79": "\ud801\udda0", "\ud801\udd7a": "\ud801\udda1", "\ud801\udd7c": "\ud801\udda3", "\ud801\udd7d": "\ud801\udda4", "\ud801\udd7e": "\ud801\udda5", "\ud801\udd7f": "\ud801\udda6", "\ud801\udd80": "\ud801\udda7", "\ud801\udd81": "\ud801\udda8", "\ud801\udd82": "\ud801\udda9", "\ud801\udd83": "\ud801\uddaa", "\ud801\udd84": "\ud801\uddab", "\ud801\udd85": "\ud801\uddac", "\ud801\udd86": "\ud801\uddad", "\ud801\udd87": "\ud801\uddae", "\ud801\udd88": "\ud801\uddaf", "\ud801\udd89": "\ud801\uddb0", "\ud801\udd8a": "\ud801\uddb1", "\ud801\udd8c": "\ud801\uddb3", "\ud801\udd8d": "\ud801\uddb4", "\ud801\udd8e": "\ud801\uddb5", "\ud801\udd8f": "\ud801\uddb6", "\ud801\udd90": "\ud801\uddb7", "\ud801\udd91": "\ud801\uddb8", "\ud801\udd92": "\ud801\uddb9", "\ud801\udd94": "\ud801\uddbb", "\ud801\udd95": "\ud801\uddbc", "\ud803\udc80": "\ud803\udcc0", "\ud803\udc81": "\ud803\udcc1", "\ud803\udc82": "\ud803\udcc2", "\ud803\udc83": "\ud803\udcc3", "\ud803\udc84": "\ud803\udcc4", "\ud803\udc85": "\ud803\udcc5", "\ud803\udc86": "\ud803\udcc6", "\ud803\udc87": "\ud803\udcc7", "\ud803\udc88": "\ud803\udcc8", "\ud803\udc89": "\ud803\udcc9", "\ud803\udc8a": "\ud803\udcca", "\ud803\udc8b": "\ud803\udccb", "\ud803\udc8c": "\ud803\udccc", "\ud803\udc8d": "\ud803\udccd", "\ud803\udc8e": "\ud803\udcce", "\ud803\udc8f": "\ud803\udccf", "\ud803\udc90": "\ud803\udcd0", "\ud803\udc91": "\ud803\udcd1", "\ud803\udc92": "\ud803\udcd2", "\ud803\udc93": "\ud803\udcd3", "\ud803\udc94": "\ud803\udcd4", "\ud803\udc95": "\ud803\udcd5", "\ud803\udc96": "\ud803\udcd6", "\ud803\udc97": "\ud803\udcd7", "\ud803\udc98": "\ud803\udcd8", "\ud803\udc99": "\ud803\udcd9", "\ud803\udc9a": "\ud803\udcda", "\ud803\udc9b": "\ud803\udcdb", "\ud803\udc9c": "\ud803\udcdc", "\ud803\udc9d": "\ud803\udcdd", "\ud803\udc9e": "\ud803\udcde", "\ud803\udc9f": "\ud803\udcdf", "\ud803\udca0": "\ud803\udce0", "\ud803\udca1": "\ud803\udce1", "\ud803\udca2": "\ud803\udce2", "\ud803\udca3": "\ud803\udce3", "\ud803\udca4": "\ud803\udce4", "\ud803\udca5": "\ud803\udce5", "\ud803\udca6": "\ud803\udce6", "\ud803\udca7": "\ud803\udce7", "\ud803\udca8": "\ud803\udce8", "\ud803\udca9": "\ud803\udce9", "\ud803\udcaa": "\ud803\udcea", "\ud803\udcab": "\ud803\udceb", "\ud803\udcac": "\ud803\udcec", "\ud803\udcad": "\ud803\udced", "\ud803\udcae": "\ud803\udcee", "\ud803\udcaf": "\ud803\udcef", "\ud803\udcb0": "\ud803\udcf0", "\ud803\udcb1": "\ud803\udcf1", "\ud803\udcb2": "\ud803\udcf2", "\ud806\udca0": "\ud806\udcc0", "\ud806\udca1": "\ud806\udcc1", "\ud806\udca2": "\ud806\udcc2", "\ud806\udca3": "\ud806\udcc3", "\ud806\udca4": "\ud806\udcc4", "\ud806\udca5": "\ud806\udcc5", "\ud806\udca6": "\ud806\udcc6", "\ud806\udca7": "\ud806\udcc7", "\ud806\udca8": "\ud806\udcc8", "\ud806\udca9": "\ud806\udcc9", "\ud806\udcaa": "\ud806\udcca", "\ud806\udcab": "\ud806\udccb", "\ud806\udcac": "\ud806\udccc", "\ud806\udcad": "\ud806\udccd", "\ud806\udcae": "\ud806\udcce", "\ud806\udcaf": "\ud806\udccf", "\ud806\udcb0": "\ud806\udcd0", "\ud806\udcb1": "\ud806\udcd1", "\ud806\udcb2": "\ud806\udcd2", "\ud806\udcb3": "\ud806\udcd3", "\ud806\udcb4": "\ud806\udcd4", "\ud806\udcb5": "\ud806\udcd5", "\ud806\udcb6": "\ud806\udcd6", "\ud806\udcb7": "\ud806\udcd7", "\ud806\udcb8": "\ud806\udcd8", "\ud806\udcb9": "\ud806\udcd9", "\ud806\udcba": "\ud806\udcda", "\ud806\udcbb": "\ud806\udcdb", "\ud806\udcbc": "\ud806\udcdc", "\ud806\udcbd": "\ud806\udcdd", "\ud806\udcbe": "\ud806\udcde", "\ud806\udcbf": "\ud806\udcdf", "\ud81b\ude40": "\ud81b\ude60", "\ud81b\ude41": "\ud81b\ude61", "\ud81b\ude42": "\ud81b\ude62", "\ud81b\ude43": "\ud81b\ude63", "\ud81b\ude44": "\ud81b\ude64", "\ud81b\ude45": "\ud81b\ude65", "\ud81b\ude46": "\ud81b\ude66", "\ud81b\ude47": "\ud81b\ude67", "\ud81b\ude48": "\ud81b\ude68", "\ud81b\ude49": "\ud81b\ude69", "\ud81b\ude4a": "\ud81b\ude6a", "\ud81b\ude4b": "\ud81b\ude6b", "\ud81b\ude4c": "\ud81b\ude6c", "\ud81b\ude4d": "\ud81b\ude6d", "\ud81b\ude4e": "\ud81b\ude6e", "\ud81b\ude4f": "\ud81b\ude6f", "\ud81b\ude50": "\ud81b\ude70", "\ud81b\ude51": "\ud81b\ude71", "\ud81b\ude52": "\ud81b\ude72", "\ud81b\ude53": "\ud81b\ude73", "\ud81b\ude54": "\ud81b\ude74", "\ud81b\ude55": "\ud81b\ude75", "\ud81b\ude56": "\ud81b\ude76", "\ud81b\ude57": "\ud81b\ude77", "\ud81b\ude58": "\ud81b\ude78", "\ud81b\ude59": "\ud81b\ude79", "\ud81b\ude5a": "\ud81b\ude7a", "\ud81b\ude5b": "\ud81b\ude7b", "\ud81b\ude5c": "\ud81b\ude7c", "\ud81b\ude5d": "\ud81b\ude7d", "\ud81b\ude5e": "\ud81b\ude7e", "\ud81b\ude5f": "\ud81b\ude7f", "\ud83a\udd00": "\ud83a\udd22", "\ud83a\udd01": "\ud83a\udd23", "\ud83a\udd02": "\ud83a\udd24", "\ud83a\udd03": "\ud83a\udd25", "\ud83a\udd04": "\ud83a\udd26", "\ud83a\udd05": "\ud83a\udd27", "\ud83a\udd06": "\ud83a\udd28", "\ud83a\udd07": "\ud83a\udd29", "\ud83a\udd08": "\ud83a\udd2a", "\ud83a\udd09": "\ud83a\udd2b", "\ud83a\udd0a": "\ud83a\udd2c", "\ud83a\udd0b": "\ud83a\udd2d", "\ud83a\udd0c": "\ud83a\udd2e", "\ud83a\udd0d": "\ud83a\udd2f", "\ud83a\udd0e": "\ud83a\udd30", "\ud83a\udd0f": "\ud83a\udd31", "\ud83a\udd10": "\ud83a\udd32", "\ud83a\udd11": "\ud83a\udd33", "\ud83a\udd12": "\ud83a\udd34", "\ud83a\udd13": "\ud83a\udd35", "\ud83a\udd14": "\ud83a\udd36", "\ud83a\udd15": "\ud83a\udd37", "\ud83a\udd16": "\ud83a\udd38", "\ud83a\udd17": "\ud83a\udd39", "\ud83a\udd18": "\ud83a\udd3a", "\ud83a\udd19": "\ud83a\udd3b", "\ud83a\udd1a": "\ud83a\udd3c", "\ud83a\udd1b": "\ud83a\udd3d", "\ud83a\udd1c": "\ud83a\udd3e", "\ud83a\udd1d": "\ud83a\udd3f", "\ud83a\udd1e": "\ud83a\udd40", "\ud83a\udd1f": "\ud83a\udd41", "\ud83a\udd20": "\ud83a\udd42", "\ud83a\udd21": "\ud83a\udd43"}$folds$::jsonb ->> letter, letter), '' ORDER BY place),
                E'\u0069\u0307', 'i'
            )
            FROM string_to_table(bare, NULL) WITH ORDINALITY AS letters(letter, place)
        );
    END $_$;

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
    model text,
    ids text,
    account_id bigint NOT NULL,
    uuid uuid
);

CREATE TABLE public.audit_activity (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    type text NOT NULL,
    "timestamp" timestamp with time zone NOT NULL,
    shift uuid,
    data text NOT NULL
);

CREATE TABLE public.audit_delivery (
    id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    status text NOT NULL,
    attempts integer NOT NULL,
    failures integer NOT NULL,
    next_attempt_at timestamp with time zone,
    last_attempt_at timestamp with time zone,
    last_status integer,
    last_error text,
    event_id uuid,
    webhook_id uuid NOT NULL
);

CREATE TABLE public.audit_gathered (
    journal bigint NOT NULL,
    through bigint NOT NULL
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

CREATE TABLE public.audit_movein (
    id uuid NOT NULL,
    kind text NOT NULL,
    at timestamp with time zone NOT NULL,
    by text NOT NULL,
    result text NOT NULL
);

CREATE TABLE public.audit_rated (
    table_id bigint NOT NULL,
    through bigint NOT NULL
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
    shoe_id uuid,
    shift_id uuid,
    inferred_rounds integer DEFAULT 0 NOT NULL,
    assumed_rounds integer DEFAULT 0 NOT NULL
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
    body text NOT NULL,
    body_length integer,
    body_sha256 text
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
    error text,
    other_parameters jsonb NOT NULL,
    cancelled_by text,
    counts integer DEFAULT 0 NOT NULL,
    occasion text,
    run uuid,
    announced boolean DEFAULT false NOT NULL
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
    shift_id uuid NOT NULL,
    shoe_id uuid,
    coupon_wins bigint DEFAULT 0 NOT NULL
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

CREATE TABLE public.audit_webhook (
    id uuid NOT NULL,
    url text NOT NULL,
    events jsonb NOT NULL,
    active boolean NOT NULL,
    secret text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    created_by text NOT NULL,
    through bigint NOT NULL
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
    created_at timestamp with time zone NOT NULL,
    times_switched_off integer DEFAULT 0 NOT NULL,
    factor_key text DEFAULT ''::text NOT NULL,
    factor_step bigint DEFAULT 0 NOT NULL,
    has_second_factor boolean DEFAULT false NOT NULL,
    recovery_digests jsonb DEFAULT '[]'::jsonb NOT NULL,
    times_factor_reset integer DEFAULT 0 NOT NULL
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

CREATE TABLE public.tables_cardlink (
    id bigint NOT NULL,
    card text NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    linked_at timestamp with time zone NOT NULL,
    unlinked_at timestamp with time zone,
    patron_id uuid NOT NULL
);

ALTER TABLE public.tables_cardlink ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.tables_cardlink_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
    table_id bigint NOT NULL,
    gap boolean DEFAULT false NOT NULL
);

CREATE TABLE public.tables_dropcount (
    id uuid NOT NULL,
    cash bigint NOT NULL,
    by text NOT NULL,
    badge text NOT NULL,
    at timestamp with time zone NOT NULL,
    reference text,
    struck boolean NOT NULL,
    shift_id uuid NOT NULL,
    coupons bigint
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
    table_id bigint,
    replaces_id uuid,
    warnings jsonb DEFAULT '[]'::jsonb NOT NULL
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
    table_id bigint,
    subject uuid,
    patron uuid,
    rider smallint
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
    enforce_credit boolean NOT NULL,
    second_factor_roles jsonb DEFAULT '[]'::jsonb NOT NULL,
    account_numbers jsonb NOT NULL,
    hold_threshold double precision NOT NULL,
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
    table_id bigint NOT NULL,
    rounds_per_hour smallint NOT NULL,
    side_max_bet bigint,
    side_min_bet bigint,
    decisions text DEFAULT 'keyed'::text NOT NULL,
    round_pause double precision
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
    table_id bigint NOT NULL,
    asking jsonb,
    written_off bigint DEFAULT 0 NOT NULL
);

CREATE TABLE public.tables_nameword (
    id bigint NOT NULL,
    word text NOT NULL COLLATE pg_catalog."C",
    words text NOT NULL COLLATE pg_catalog."C",
    patron_id uuid NOT NULL
);

ALTER TABLE public.tables_nameword ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.tables_nameword_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.tables_patron (
    id uuid NOT NULL,
    status text NOT NULL,
    until date,
    id_on_file boolean NOT NULL,
    credit_limit bigint,
    added_at timestamp with time zone NOT NULL,
    merged_into_id uuid
);

CREATE TABLE public.tables_personaldetails (
    patron_id uuid NOT NULL,
    name text,
    id_document text,
    reason text
);

CREATE TABLE public.tables_ratingslip (
    id uuid NOT NULL,
    gaming_day date NOT NULL,
    rounds_per_hour smallint NOT NULL,
    player text NOT NULL,
    seat smallint,
    status text NOT NULL,
    average_bet bigint NOT NULL,
    played jsonb NOT NULL,
    opened_at timestamp with time zone NOT NULL,
    closed_at timestamp with time zone,
    by text NOT NULL,
    reference text,
    follows_id uuid,
    ruleset_id bigint NOT NULL,
    shift_id uuid NOT NULL,
    table_id bigint NOT NULL,
    closed_by text,
    ending text,
    reason text,
    voided_at timestamp with time zone,
    voided_by text,
    warnings jsonb NOT NULL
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

CREATE TABLE public.tables_riderresult (
    seat smallint NOT NULL,
    rider smallint NOT NULL,
    kind text NOT NULL,
    player text,
    bet bigint NOT NULL,
    wagered bigint NOT NULL,
    due bigint NOT NULL,
    paid bigint,
    round_id uuid NOT NULL,
    at timestamp with time zone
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
    table_id bigint NOT NULL,
    assumed boolean DEFAULT false NOT NULL,
    confidence double precision,
    inferred_json text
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

CREATE TABLE public.tables_rundown (
    id uuid NOT NULL,
    chips jsonb NOT NULL,
    tray bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    entered_at timestamp with time zone NOT NULL,
    by text NOT NULL,
    badge text NOT NULL,
    reference text,
    win_as_entered bigint NOT NULL,
    variance_as_entered bigint,
    voided_at timestamp with time zone,
    voided_by text,
    reason text,
    shift_id uuid NOT NULL
);

CREATE TABLE public.tables_seatresult (
    seat smallint NOT NULL,
    player text,
    bet bigint NOT NULL,
    wagered bigint NOT NULL,
    due bigint NOT NULL,
    paid bigint,
    round_id uuid NOT NULL,
    at timestamp with time zone
);

CREATE VIEW public.tables_seatorriderresult AS
 SELECT tables_seatresult.round_id,
    tables_seatresult.seat,
    (0)::smallint AS rider,
    'own'::text AS kind,
    tables_seatresult.player,
    tables_seatresult.bet,
    tables_seatresult.wagered,
    tables_seatresult.due,
    tables_seatresult.paid,
    tables_seatresult.at
   FROM public.tables_seatresult
UNION ALL
 SELECT tables_riderresult.round_id,
    tables_riderresult.seat,
    tables_riderresult.rider,
    tables_riderresult.kind,
    tables_riderresult.player,
    tables_riderresult.bet,
    tables_riderresult.wagered,
    tables_riderresult.due,
    tables_riderresult.paid,
    tables_riderresult.at
   FROM public.tables_riderresult;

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
    table_id bigint NOT NULL,
    kept jsonb,
    coupons bigint DEFAULT 0 NOT NULL,
    coupons_counted bigint,
    assumed bigint DEFAULT 0 NOT NULL,
    inferred bigint DEFAULT 0 NOT NULL,
    standing_bets jsonb,
    uncertain_squares bigint DEFAULT 0 NOT NULL,
    uncertain bigint DEFAULT 0 NOT NULL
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
    banker_run integer NOT NULL,
    rounds_per_hour smallint NOT NULL,
    side_max_bet bigint,
    side_min_bet bigint,
    decisions text DEFAULT 'keyed'::text NOT NULL,
    round_pause double precision,
    written_at timestamp with time zone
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
celery	f	f	2026-12-31 14:38:15.161329+00
sealing	f	f	2026-12-31 14:38:21.472336+00
\.

COPY pgmq.notify_insert_throttle (queue_name, throttle_interval_ms, last_notified_at) FROM stdin;
\.

COPY pgmq.q_celery (msg_id, read_ct, enqueued_at, last_read_at, vt, message, headers) FROM stdin;
\.

COPY pgmq.q_sealing (msg_id, read_ct, enqueued_at, last_read_at, vt, message, headers) FROM stdin;
\.

COPY pgmq.topic_bindings (pattern, queue_name, bound_at) FROM stdin;
\.

COPY public.api_idempotencykey (key, fingerprint, model, ids, account_id, uuid) FROM stdin;
41NStzF38UOOjqH	\\x881458bdb6dbe3	tables.RuleSet	1	1	\N
10JIsFAumeBNR+K	\\xeb2086b004a855	tables.Table	1	1	\N
K/08drjMzdoFSXG	\\x982a9ab95d47d9	tables.RuleSet	2	1	\N
9rfftbIjtD3T/91	\\x375401f2e3a999	tables.Table	2	1	\N
kczKjvk155zejNK	\\xb36cf398a820b2	tables.RuleSet	3	1	\N
9FusAKrg96aG6Xz	\\x45c4db76e17d6a	tables.Table	3	1	\N
TftLLT8MH0quwjI	\\x385a05811cefbc	tables.RuleSet	4	1	\N
4370UQyMKBGhXrI	\\xa2340c3240d005	tables.Table	4	1	\N
ZZIfT8Ajtd9S9Vp	\\x9d573cb5596cf8	tables.RuleSet	5	1	\N
3BE7mSpnwU735vk	\\x46959a26f61a1e	tables.Table	5	1	\N
9Y0IBwKhOwQfggc	\\xbdfb0725e6c347	tables.RuleSet	6	1	\N
dSrSGXdZeos6dv0	\\x80b77350d35794	tables.Table	6	1	\N
MYX7Cgd422eetAt	\\x043f6c07fed0e1	tables.RuleSet	7	1	\N
L55xvTEq2v3JBUE	\\xca45d85c5d1c1c	tables.Table	7	1	\N
wvF6I59jiKQXssF	\\x5cb0328e1b9f80	tables.RuleSet	8	1	\N
7+TMDOr3TXC7WlY	\\x756ed146c28501	tables.Table	8	1	\N
7TBfEOOjP2NeHOW	\\x3bae32753ace9e	staff.Account	2	1	\N
72Ulcl55sN1CODw	\\x96998f60c58abf	staff.ApiKey	\N	1	01a2cc89-a372-74d1-ae06-4c0bc80699aa
7SvB5VSpny2QCMZ	\\x549e34e80b9a5c	staff.Account	3	1	\N
csAqkMHhkF2WHeV	\\x063a94c35aa682	staff.ApiKey	\N	1	01a2cc89-a4bc-7e95-92d1-f17f04365822
+UVb6hVJxs1D5Bw	\\x39289db16cf2ee	staff.Account	4	1	\N
96uGhgPJncCYz0p	\\xa5eb551dca632d	staff.ApiKey	\N	1	01a2cc89-a5e9-7dc1-9477-8705253af6a5
ifMFwXleFSWgwyV	\\xd29c27a362924a	staff.Account	5	1	\N
F/VANSTgWILYzX/	\\x6c50b97cb81407	staff.ApiKey	\N	1	01a2cc89-a714-7b02-938e-5afa1b5ba4aa
dP8d/ygCJFKxVsZ	\\x11e1cf237396f0	staff.Account	6	1	\N
tD2XY4rfNeS6cpJ	\\x46b6472f85b5b5	staff.ApiKey	\N	1	01a2cc89-a83f-71c6-9803-abe6d94bf214
eFXtMzAExjd8JH/	\\xee4843709d397a	staff.Account	7	1	\N
bqhkgYURA4uh/IT	\\x2be8f76c8d87bd	staff.ApiKey	\N	1	01a2cc89-a96d-71f2-92eb-1b4c2aaaa260
cSQNhoqIB6IFjOL	\\x0e2cd375d2f4d3	staff.Account	8	1	\N
7ZX7KjX/hG91CWh	\\xe03deb91bac303	staff.ApiKey	\N	1	01a2cc89-aa99-7670-9fd6-c1acec7b38f0
36AhB+ImFLFAvMc	\\x10e0c66de5b64a	staff.Account	9	1	\N
SxFUSMwmF6rLArX	\\xdbdca5109cdea8	staff.ApiKey	\N	1	01a2cc89-aab1-75bf-9aa3-ce9b33b8984b
LCLxyHM09/wZLb5	\\x02a1f6c88b51de	audit.MoveIn	\N	1	01a2cc89-aabf-7bff-84f2-01bfaf0187f5
y43WmFZ0uVhv9X0	\\x481c764082924b	staff.Account	11	1	\N
cq/PF7K3Rt0kMKA	\\x07c42c0449b2f9	staff.ApiKey	\N	1	01a2cc89-ac29-71cf-a732-ba97604b4356
n9BOPBXy8+gig7D	\\x22b714352f586b	staff.ApiKey	\N	1	01a2cc89-ac29-71cf-a732-ba97604b4356
hs/24olqwg0WJ+H	\\x9d9011afddc6ce	audit.Webhook	\N	1	01a2cc89-ac5e-72fa-a950-dcb7b5092cc3
rbk5kYv4ZZDK+IQ	\\x9499558f654fd3	audit.Webhook	\N	1	01a2cc89-ac5e-72fa-a950-dcb7b5092cc3
hqm25+Ov2BEMVY6	\\xe7cb64b85c5a19	staff.Account	2	1	\N
CzqNS6zr/8J03HF	\\x3c13c4a454330f	staff.Account	12	1	\N
fR3B2QIo8gecF20	\\x6ab8e95adb5f1e	staff.Account	12	12	\N
jI49qTmv5PqaxPJ	\\xd3fec45dc00c60	staff.Account	12	12	\N
Yc68jbUnZEHcAe0	\\x2e9c8e6b4133f2	staff.Account	12	12	\N
cATAA7VmT5nrRik	\\x6ab8e95adb5f1e	staff.Account	12	12	\N
dkuyHx8rL388r1g	\\x8e3292679e2758	staff.Account	13	1	\N
7wF9/jpj06WKcqS	\\x6ab8e95adb5f1e	staff.Account	13	13	\N
mVKiAtjSJ2H50ne	\\xa659b5fb56ce4f	staff.Account	13	1	\N
0JIe1P1ISwytfF5	\\xad909438bb01f2	tables.Patron	\N	3	01a2cc89-bfea-7908-9501-a52f841bff88
Y12e1al3XKnZzAe	\\x81dc87ad91c8cc	tables.Patron	\N	5	01a2cc89-c016-72cd-bcc6-51e8141b4e3a
If3X+IDWXAo4i4l	\\xbbf09bd9b86d5a	tables.Patron	\N	5	01a2cc89-bfea-7908-9501-a52f841bff88
inL/wbS4ofhoKcy	\\xb5b5c97ae8b5e8	tables.Patron	\N	3	01a2cc89-bfea-7908-9501-a52f841bff88
nGLposOIwMumYUf	\\x09d2e58c308ca0	tables.Patron	\N	3	01a2cc89-c0b2-7c00-a84e-aa9727d86045
oMI7DXScBDlKm1N	\\x9dd39b788cdef4	tables.Patron	\N	5	01a2cc89-c0b2-7c00-a84e-aa9727d86045
SJfJ7YXMgu4wLo8	\\x840f9349f83d29	tables.Exchange	\N	5	01a2cc89-c11b-7b21-8457-a75c23ac5de6
fRe6PQZjkNRDIT4	\\x840f9349f83d29	tables.Exchange	\N	5	01a2cc89-c137-7e70-8eda-c9ce19a86d9f
Gll9ELzhdLKFRul	\\x18bcafae226b3a	tables.Exchange	\N	5	01a2cc89-c137-7e70-8eda-c9ce19a86d9f
6fvBW3nU9RNBI65	\\x4bc3610313ab7f	tables.Exchange	\N	5	01a2cc89-c169-7afc-9945-9d604f302716
/iw+DLUBPWS1ZUN	\\x4bc3610313ab7f	tables.Exchange	\N	5	01a2cc89-c180-70e8-a387-ec6b8f60e1b8
LCSROvQMwbGiYF0	\\x8801ac270ee803	tables.Exchange	\N	5	01a2cc89-c180-70e8-a387-ec6b8f60e1b8
pDKuAEtijcld5x2	\\x1efef7e3ebcff7	tables.Exchange	\N	5	01a2cc89-c1a8-745c-a961-b51f38c06f0f
aWC3MfLr95zd08m	\\x1efef7e3ebcff7	tables.Exchange	\N	5	01a2cc89-c1c3-7176-88df-76c2f44d0816
EcJGUrU9POpoUGv	\\xab211634baf5a9	tables.Exchange	\N	5	01a2cc89-c1c3-7176-88df-76c2f44d0816
zFLBm0eoXfQts81	\\xc779d533038f52	tables.Exchange	\N	5	01a2cc89-c1f3-7ae6-b7f9-42b6e6d5cc61
PE8hQcxsfA8naH/	\\xc779d533038f52	tables.Exchange	\N	5	01a2cc89-c210-7529-829e-7337c09bed45
fEUOA6aRaF7AVU3	\\xa11a811f883ea6	tables.Exchange	\N	5	01a2cc89-c210-7529-829e-7337c09bed45
Vs28puAF+y5zS60	\\x7cd0d687582aaa	tables.Shift	\N	3	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb
vm3+CAfLyfviAY0	\\x42ed4ff93e7e70	tables.Shift	\N	3	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb
HybhHKd827jiVfQ	\\x2fa977a4e3d22a	tables.Signature	\N	4	01a2cc89-c296-7348-a307-e99ce35a980a
0XyERdm+xSMJFS+	\\x60230294182578	tables.Shoe	\N	3	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235
8mR5Cs3RiYKbdap	\\xb0d6a0028840d6	tables.Exchange	\N	3	01a2cc89-c2ad-768f-acb6-e27708e4ebea
XxeGtsjbFyHnRHO	\\x2b43060a82a663	tables.Exchange	\N	3	01a2cc89-c2ce-79b8-be31-eb66f1baea5a
62cldphd6U1bPz/	\\x76302bfee6b0e0	tables.Exchange	\N	3	01a2cc89-c2ce-79b8-be31-eb66f1baea5a
MpzV7mkxl4sZjtR	\\x879610ba58735a	tables.Exchange	\N	3	01a2cc89-c304-786d-bce3-1a57563d1324
HNPQk7tbIX/cUa5	\\x3f99826bee0e09	tables.Exchange	\N	3	01a2cc89-c32e-7407-8ac0-a9495343769f
yV5N9FzkFjvB17/	\\xa788108c1d8bf6	tables.Exchange	\N	3	01a2cc89-c349-7433-af2f-1b6c7f3feda4
9Ydbe9su7ICHrq0	\\xc316f3dcb4fc98	tables.Exchange	\N	3	01a2cc89-c349-7433-af2f-1b6c7f3feda4
ekNyXkBpxmR8YCC	\\x8d95a0f60ed6ad	tables.Slip	\N	3	01a2cc89-c388-7c1b-8e80-e08e1da99acc
g3/K/6w9/x3l1xv	\\x66a0f00bf30738	tables.Slip	\N	5	01a2cc89-c388-7c1b-8e80-e08e1da99acc
3ew7g1c+KfJ3D01	\\x66a0f00bf30738	tables.Slip	\N	6	01a2cc89-c388-7c1b-8e80-e08e1da99acc
/t59v10AVv5/WrS	\\x66a0f00bf30738	tables.Slip	\N	4	01a2cc89-c388-7c1b-8e80-e08e1da99acc
FiYXllM1TNyPpvO	\\xcad6fce3137abe	tables.Slip	\N	3	01a2cc89-c388-7c1b-8e80-e08e1da99acc
AzcDU5r/quTAG+G	\\x8de3c004afb98a	tables.Slip	\N	3	01a2cc89-c388-7c1b-8e80-e08e1da99acc
AXT4l74NNLKnAJD	\\x8e5c6fb6d0b50e	tables.Slip	\N	3	01a2cc89-c434-7cf5-990a-ac5a6b75df37
mqYwm7lpSmdHfTC	\\x6fe743d98ce3f4	tables.Slip	\N	5	01a2cc89-c434-7cf5-990a-ac5a6b75df37
Y4vo9MgxYzMFmVn	\\x6fe743d98ce3f4	tables.Slip	\N	6	01a2cc89-c434-7cf5-990a-ac5a6b75df37
LtnWuo9DCOQAgev	\\x6fe743d98ce3f4	tables.Slip	\N	4	01a2cc89-c434-7cf5-990a-ac5a6b75df37
J1kB+qTJjtzhOkm	\\x8300e92d33d3e4	tables.Slip	\N	3	01a2cc89-c434-7cf5-990a-ac5a6b75df37
wZaw5yYzUZ8TlwE	\\x89388fc5e49567	tables.Slip	\N	5	01a2cc89-c434-7cf5-990a-ac5a6b75df37
U8RZIgzHT+yTeVW	\\xf2f71bf51d513d	tables.RatingSlip	\N	3	01a2cc89-d382-75ef-81a1-94c7f6be65a9
WAiAJrw90XBrCpi	\\xfcbf17fd7bf2ec	tables.RatingSlip	\N	3	01a2cc89-d382-75ef-81a1-94c7f6be65a9
fhUh2EjjCY+v79a	\\xf492f90ad69e8d	tables.RatingSlip	\N	3	01a2cc89-d3ca-798c-b1ce-d5356c08cc60
H5DH3BpqI+v5vYN	\\x98bd30c51844c1	tables.RatingSlip	\N	3	01a2cc89-d3ca-798c-b1ce-d5356c08cc60
KLhWxuq31y2gmgD	\\x02a8c2fbca9066	tables.RatingSlip	\N	3	01a2cc89-d3ca-798c-b1ce-d5356c08cc60
eA8g0ZdwthhNHsL	\\x86910d8e4c1d30	tables.DealerTurn	\N	3	01a2cc89-d4b6-7660-937d-039564a08f61
k2f9lTSfZbD9miV	\\xa777998419342a	\N	\N	3	01a2cc89-d53d-7a35-8539-c24ba284f692
CGGctKp5MER8X6X	\\xd5a18814b60de3	\N	\N	3	01a2cc89-d598-71d6-9b9b-741c8bd89679
21YZ4+XbIEKsqlj	\\xa405985b080005	\N	\N	3	01a2cc89-d5c5-7b9f-8a88-73b9a4695b54
9DWrvemjNO6Zy5l	\\x1280744426d1f2	\N	\N	3	01a2cc89-d5e7-7cf4-a421-9a97f8afa58c
IwsmmWilRs+blcj	\\xcb7745f2121736	tables.Table	1	3	\N
DDLNmVYbYbQRSh/	\\x8d9b0b36001d66	tables.Exchange	\N	3	01a2cc89-d654-77a4-bf89-bb122650b38d
n8Su4pfo7/CGhN9	\\xe4fdb435007664	\N	\N	3	01a2cc89-d683-7148-adc9-eea6d360963d
ksBpsb6Tzy1uTa2	\\xc785900c3c1fcb	tables.Shift	\N	3	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb
tJTE9OXEJQ7GLsR	\\x2ceaafd1f89bd5	audit.Upload	\N	2	01a2cc89-d77e-7576-94fa-ff76e447aa83
zdHezpJjXVPNJ+6	\\x3367a80504031c	tables.DropBox	\N	7	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb
BeYImXarjuIdtrw	\\x6f18847bd856d3	tables.DropCount	\N	8	01a2cc89-d813-70b7-b25c-3d4abc5cf198
pgLNb27VaDyslH+	\\x4dd9f1ef764cb7	tables.Shift	\N	3	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2
FEbmvy1mNAfHjxp	\\x965921082ab25c	staff.ApiKey	\N	1	01a2cc89-d988-7ed7-9e01-959daf27ec74
lCznePnUa+c7R7M	\\xbe9da2f8a42ce6	tables.Shoe	\N	3	01a2cc89-d9b7-701e-9aa7-e06611143b79
Mse0L/RabMNK2Ey	\\xecd54892e9e512	tables.DropCount	\N	8	01a2cc89-d9ee-7321-8c7e-41f21ad51dda
jad9lXqmgFwQkCz	\\x8fe2eb1863151b	tables.RuleSet	9	1	\N
rxNXXaI88KjNgyy	\\x25d967da8cedc2	tables.DropCount	\N	7	01a2cc89-da59-7a91-bd19-4134cbc85015
ZobkajultGIR3T9	\\x63052f8c49de27	\N	\N	3	01a2cc89-da95-7c26-82f3-92f76c561759
7HWoNm/gyxOOZJN	\\xd354b8a7649186	tables.Shift	\N	3	01a2cc89-dae0-711e-9cde-d929d3f9c7c6
q5rrgaTueLN6+hr	\\x57650b887bf9ca	tables.Shift	\N	3	01a2cc89-dae0-711e-9cde-d929d3f9c7c6
ID+pl6f1MoMO+dk	\\x9b8a32ad2ffd8d	tables.Shoe	\N	3	01a2cc89-db53-7559-aa78-4cbe4bd12121
/RccunZcrcJUAlY	\\xf7de8c1e0b91db	tables.Shift	\N	3	01a2cc89-db87-7f4e-9828-ae3ab240d2a1
trvr5j05HDLL6U2	\\x05bfdf8cefba5c	\N	\N	3	01a2cc89-dbb1-728c-8408-5c271c64a1c5
e1+igJtV582PT6/	\\xc08205e954ef35	tables.Shoe	\N	3	01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06
KXnK9kU2SZrmfdA	\\x9f5b10ef564246	tables.DropCount	\N	8	01a2cc89-dc1b-724e-b429-4c4767d52cce
0ywytwyYYI/Y+vK	\\x95c406444ac757	\N	\N	3	01a2cc89-dc68-7224-af93-8e4cf64f17fc
e5P4669SjWBhpuC	\\x4c801878b614c0	tables.Draw	\N	9	01a2cc89-dcca-7ec2-9f62-7ce06fa94617
CshJIFMnOZm2tW+	\\x1bbb8f6bc269bf	tables.Draw	\N	9	01a2cc89-dd29-76ca-bdc9-e03bbdf905d2
XO4UTG59EMNT2xT	\\xc456b280a691d4	tables.Shift	\N	3	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8
Ck+LIP5MhLlAZ54	\\xb6a287ed114132	tables.Marker	\N	5	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c
vSZRGYkpw9DG+HP	\\x24a1b0f4659130	tables.Marker	\N	5	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c
aCkONXPLHsVHw8C	\\x7b3dce12854506	tables.Shift	\N	3	01a2cc89-dea8-70aa-a60f-6aeb5523690a
zkcJgwQb0d0tN9d	\\xfdd7c81918afed	tables.Shoe	\N	3	01a2cc89-ded1-78ed-a1de-67019aa6b92e
wp+BMm0Oa+BHTt6	\\xe499a3f5606b09	tables.Draw	\N	9	01a2cc89-df1e-7133-b610-916eff4508e2
YfZyy/0Dy8jCKqk	\\xbd35db081f735d	tables.Draw	\N	9	01a2cc89-df33-7e77-928f-edd85eb1c712
bAfjTtLIL4RHZVY	\\xcaef00bd7bcbd4	tables.Slip	\N	3	01a2cc89-df5e-763a-8938-d888f4ee5d6f
OOzZlciJipXoai6	\\x6e2ec02e355963	tables.RatingSlip	\N	3	01a2cc89-d3ca-798c-b1ce-d5356c08cc60
jAyRsxqBb066O0W	\\x06423a809e640a	tables.Rundown	\N	3	01a2cc89-d4c5-7651-9fb6-c4d4a3e03a0b
gVpkTQJ8Efr2U/r	\\x0c5fea0fabbc5b	tables.Exchange	\N	3	01a2cc89-d556-7551-abff-28de50e3da4c
NAHXzjaXNPwwbHX	\\xb820a364f92c94	\N	\N	3	01a2cc89-d598-71d6-9b9b-741c8bd89679
GncPI64mxstB9Tx	\\x25cd4aca8055ae	\N	\N	3	01a2cc89-d5d2-7caf-ae00-be34743c5521
04wvTA314Xh/Ccy	\\x0725293b58cbab	\N	\N	3	01a2cc89-d5fc-7b4e-a7a7-24f010e84d57
kMIKoi4npyTh99G	\\xe88b67b32a4309	\N	\N	3	01a2cc89-d626-7f0e-a189-5b29a951650c
0woc8FxgAoMlmGE	\\x9c287c3f7bcd3c	\N	\N	3	01a2cc89-d662-7059-8a1f-52b9212e71d9
m5MFvytasq+PGLS	\\xc0586b8a0c39fb	\N	\N	3	01a2cc89-d68c-751f-bbce-12ba7b1e2fc9
5Jcr5+ZwSVUMflp	\\xa7d474bd7224e9	tables.Shift	\N	3	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb
7rjekO976td3nYX	\\xab358a840544b6	audit.Upload	\N	3	01a2cc89-d744-7f39-ac73-521b7f7a64c2
nyhDOMcKIsz94I6	\\x8e4debea96d799	tables.Shift	\N	3	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2
GGV8C1ePrs9LVCz	\\xf8c36b7cf062ea	tables.DropCount	\N	7	01a2cc89-d7e6-792d-9dbf-b0dbae7d8856
13PRmQcCrtWdpHs	\\x6e2fd14974f3eb	\N	\N	3	01a2cc89-d9be-74a1-b9a9-d08e12fc9428
9x7wTWAt0r+T/Rg	\\xe325792fe24d20	tables.Shift	\N	3	01a2cc89-d9fb-7faf-8a73-b51f23745fd0
wQwmrL5JqJWPGaO	\\x79d740a3073ede	tables.Shoe	\N	3	01a2cc89-da25-74f9-9489-b909fce2cc34
11JYfMp3gU4w44w	\\x25d967da8cedc2	tables.DropCount	\N	8	01a2cc89-da69-78a3-b5c5-81ba22f8ec7a
zq7xnSuqT74Tbzr	\\x3cf5a1a210e6cd	tables.Shift	\N	3	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb
7qTYeUsCmElWUxR	\\x7c22bbcacb9398	tables.Shoe	\N	3	01a2cc89-daf0-742d-b9f6-06a8b718d42d
uzeqQSADh4HKmlp	\\x9a4237d7258e44	tables.DropCount	\N	7	01a2cc89-db26-71aa-8a5f-e73cb9ba2148
qE4R+wzpSKdM6PU	\\xcce84bde575c9b	\N	\N	3	01a2cc89-db5b-7525-a2a3-423602e75206
nOjTuQr8jakhrUS	\\x97fe5cd59db00b	tables.Shoe	\N	3	01a2cc89-db99-70eb-948f-4426884254fb
rZfmj6EWmEP0ZEI	\\xc5f1f4db1bb24b	\N	\N	3	01a2cc89-dbb8-7400-ae47-38f45a0c9b87
VzXYLtmQ1ziPtPA	\\x4dea8b193ad19a	\N	01a2cc89-dbdc-7f35-9a6f-10fb805b5ff6 01a2cc89-dbdd-7afb-be19-afacf128a61d	3	\N
h0c2tKmk4ToSM1s	\\x522eca68ac592c	tables.Table	9	1	\N
3iyd0v2MWQZAGSc	\\x966a02adaa0c19	\N	\N	3	01a2cc89-dc68-7224-af93-8e4cf64f17fc
tLDQagiW8Qie273	\\xe55458b7409b5c	tables.Draw	\N	9	01a2cc89-dce1-7da0-9c31-c651a9a2c0cf
RMxak1QSrDaOIb8	\\x708de9f3fdce84	\N	\N	3	01a2cc89-dcb0-7492-83fc-b8d34f24cf48
IaHex7TXsaDWC/6	\\xc1f802036ae444	tables.DropCount	\N	7	01a2cc89-ddb5-77f5-9ae4-cde746893e71
81qCDK+cT0OKLEU	\\xee2f8db26e15d3	tables.Exchange	\N	5	01a2cc89-de12-74ac-a19a-de9c5cd0198f
zZPwQ6ZCXW4cAtT	\\x4bd946cc9fd2a8	tables.Marker	\N	3	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c
cqULT8buA2VNBjJ	\\x5f00d14750dd30	tables.Shift	\N	3	01a2cc89-de95-7687-9417-2eca73d17d46
e+iNQtfc2njdU/R	\\x0223b408bee5ff	tables.Shoe	\N	3	01a2cc89-dec9-7ae7-926d-8eb28a367de6
HExC8wNHs93drVw	\\xab3841f842bb9e	tables.Draw	\N	9	01a2cc89-dee9-72bb-bd68-124564d9befc
b/0jbzVY5pyl1o/	\\x4ea33d6f74b2ad	tables.Draw	\N	9	01a2cc89-df19-7b21-bcbf-de883c573ae2
0lChzirInqtvzqj	\\xc58a6ff99e0e8f	\N	\N	9	01a2cc89-df10-790f-9357-6620750fdc7f
qz0K9FqbOCrEyD3	\\x2bd9d4240f6bc4	\N	\N	3	01a2cc89-df4d-7c66-8994-ace901475b1a
FK4+FU01CYSUA4V	\\xc6ff6f9df24fb2	tables.RatingSlip	\N	3	01a2cc89-d485-7087-b0a3-5bd3250ead1c
5YbpDiMrZ1v/2Jy	\\xf03b8af158edaa	tables.Rundown	\N	3	01a2cc89-d4c5-7651-9fb6-c4d4a3e03a0b
Mq7cUqXgXv4MCES	\\xe202046fc0906d	tables.Exchange	\N	3	01a2cc89-d556-7551-abff-28de50e3da4c
oD1km/6BQVNkQVa	\\x657aabdf487586	\N	\N	3	01a2cc89-d5ae-797d-b256-5f7fe4c4e810
OVkg3aCbVBwS6pm	\\x4f7e820e94283f	\N	\N	3	01a2cc89-d5e7-7cf4-a421-9a97f8afa58c
Jfj7fPr9hwGRcZZ	\\x99e7f474dc5a3a	tables.Shoe	\N	3	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235
ajKujRE3toJ2xkF	\\xa09d4229d9ed4a	tables.Table	1	3	\N
gBSzW/pXFYqDM4y	\\x8e1fdd7193456c	\N	\N	3	01a2cc89-d662-7059-8a1f-52b9212e71d9
NcPXgFUskXVUOBS	\\x3f8dfbcbe7acd2	\N	\N	3	01a2cc89-d68c-751f-bbce-12ba7b1e2fc9
ai8ROGA4pKMnCRb	\\x2bf372d58c01f9	tables.Signature	\N	4	01a2cc89-d703-7d3b-824e-0c9404503faf
+IjDxjZ0REAe+Ym	\\x1ab4e3f0cfe604	audit.Upload	\N	3	01a2cc89-d766-70bb-b11a-3daf44929b42
mIda/wTKwIizzDl	\\xb89f96c553756e	tables.DropCount	\N	7	01a2cc89-d7a8-7b45-a905-29d8709c9556
qxt2BWQQ5QQc1hy	\\xf8c36b7cf062ea	tables.DropCount	\N	8	01a2cc89-d7f2-7757-af0f-01a28960b5c4
8h20RUErL2jqGc5	\\xda240cb8d8aae9	tables.Finding	\N	2	01a2cc89-d7fc-7af4-9804-09a44697840d
bQ7vdcFf1+BgSy5	\\x56c98b6d04f497	tables.Exchange	\N	3	01a2cc89-d879-7e50-8f0a-db16e8c3dc85
4BbSzv043lmDJ5s	\\x5b267db2bcf32c	tables.Finding	\N	14	01a2cc89-d888-70d7-8290-7a670f6ded73
Id2MQROZ1zsC4Ns	\\x044bf958681aae	tables.Shift	\N	3	01a2cc89-d9a7-7de2-8228-bc28e8322b41
0BmMW5wGXQu9DE5	\\x28ce21d0f51318	tables.Shoe	\N	3	01a2cc89-da0b-794f-870e-b5e5dc24b73f
sa51U2V4EJtVugj	\\x9c6d6a7ad794ec	\N	01a2cc89-da2d-7c15-ba41-2520c29ba39c 01a2cc89-da2e-7353-9759-f029baad245d 01a2cc89-da2e-7762-8f92-778a72f2a92f	3	\N
i1a1wivkldCyP+Q	\\xa7c024a076fe27	tables.Shift	\N	3	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb
jvKXopKg5Cc9NGz	\\x9781f8da9a7c78	tables.DropCount	\N	7	01a2cc89-dac2-7e2c-bc6a-e8e5b8f1c5b0
ERvi31VlyQcdUXx	\\xf98a3aa5804169	\N	\N	3	01a2cc89-daf8-7251-9f32-c65375ba717c
VSIuf50PXd57oJj	\\x9a4237d7258e44	tables.DropCount	\N	8	01a2cc89-db34-70a5-9269-0d55903be73d
D0/AYEtGIrujy6n	\\x093f4dbd5e4e32	\N	\N	3	01a2cc89-db61-767f-b818-7819115a224a
J6VJObz17VLUDmK	\\x81bc8061eabb2f	\N	\N	3	01a2cc89-dba2-74b1-bedc-0d08ab5dec1a
xRDkpQx0PLxOr2z	\\xe919f792bf9985	\N	\N	3	01a2cc89-dbbe-7e88-95b7-3eae161df6d2
e78KH8GbKA1iY33	\\xde32b5ca31eda0	tables.Shift	\N	3	01a2cc89-db87-7f4e-9828-ae3ab240d2a1
xlOsa/MIc8hXA1D	\\x8e81f52b5d9096	tables.Shift	\N	3	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8
DaMNZ7+bX3CJKw2	\\x9340f00b36c319	tables.Table	9	3	\N
TAShY/vli6y6zGN	\\x40c8c7c907768b	tables.Draw	\N	9	01a2cc89-dcfb-729f-a832-991b904a613e
woAvN6t5GF2sKIp	\\xa738dc50917eb6	tables.Draw	\N	9	01a2cc89-dd4a-7557-92f5-741e522d45c3
IZG8KT+8036Q/QW	\\xc1f802036ae444	tables.DropCount	\N	8	01a2cc89-ddc7-730e-91ff-3d8f8fb874dd
qTFw6Qf9QbC33xE	\\xab551c67c417c4	tables.Exchange	\N	5	01a2cc89-ddf2-7240-a4aa-fc0defc04cdf
OPCKmt+IvEw+OhJ	\\xb6a287ed114132	tables.Marker	\N	5	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c
C7MtDaVBBPlfJFJ	\\x4fc0f9c5bb8e51	tables.Shift	\N	3	01a2cc89-de82-7469-9db8-f624d9fdfef0
Q8+wgbZYAWjOmrW	\\x53ac1e5e53faf6	\N	\N	3	01a2cc89-debf-76ad-b0f9-0b42dbf82093
KmuJGwXovIPkfG3	\\x458250158bb9dc	tables.Shoe	\N	3	01a2cc89-dedf-7057-96bf-fb13894a09f0
NlTtkrhMDkrLWup	\\x7944d037522459	\N	\N	9	01a2cc89-df10-790f-9357-6620750fdc7f
rjXxKQ+GKgQrCYT	\\x4ab21b341a103e	tables.Draw	\N	9	01a2cc89-df27-7c56-b310-baee4d723d18
u+iyf/2jxMeTEQU	\\x280912e6dcecc4	\N	\N	3	01a2cc89-df43-7d21-9f38-64012f032e29
e885QgsCGKkcT8W	\\xda1e3c0e6b0bf8	audit.Report	\N	2	01a2cc8a-14d5-7fbf-94ca-0524f5e9700c
HR1UDw5A12aRoZk	\\x3df3af75c9edf4	\N	01a2cc89-d498-7c69-90a9-a392b5e5122c 01a2cc89-d49a-7fd0-b6ce-12e92350f449 01a2cc89-d49b-7ed9-bdf2-585e1570e3d2 01a2cc89-d49c-78f1-a65b-0a70908b8c1c 01a2cc89-d49d-745d-a923-4c3a6c17562c 01a2cc89-d49d-7b12-ac1e-d4025a075789 01a2cc89-d49e-7258-920c-f45f51bce39c 01a2cc89-d49e-7a43-842f-f6a605415554 01a2cc89-d49f-71aa-8cca-2d23e5064d14 01a2cc89-d49f-7a98-b644-1ef7b27e70f3 01a2cc89-d4a0-71bf-8113-13e2d6374a39	3	\N
QN7zdkNmL2Sp4Ud	\\xc05bb174816c0f	tables.Rundown	\N	3	01a2cc89-d512-705b-a818-bd24bc47e2b6
CIhCIvcpbw8a6im	\\x0c5fea0fabbc5b	tables.Exchange	\N	3	01a2cc89-d586-75ac-b41a-13a4ef21f67d
wpsFpSS8WYADQhm	\\x4b43cb34d013e9	\N	\N	3	01a2cc89-d5ae-797d-b256-5f7fe4c4e810
1RUDMXJPE/aqDJA	\\x05f9a0616a81a0	\N	\N	3	01a2cc89-d5e7-7cf4-a421-9a97f8afa58c
MkzDddJryY1TUS5	\\xefdb6f3f64a967	\N	\N	3	01a2cc89-d63f-7449-8a6b-f49dd1eb0511
E1jEdYKWH4X90oJ	\\xdaa93924ec6b38	\N	\N	3	01a2cc89-d678-7733-bea1-ae9e17111b22
aXwKDrBhj9f+q3I	\\xe4eab5e94324e2	\N	\N	3	01a2cc89-d713-7d8d-99f2-95775466618a
3MkPuJRmeK12tPZ	\\x6cbc6e2bc6f5b3	audit.Upload	\N	2	01a2cc89-d76f-79ca-a968-72039fb86443
TmkzimN2ILpLbbs	\\xb89f96c553756e	tables.DropCount	\N	8	01a2cc89-d7b7-79ba-b7ca-4e1216086af9
eNQiqhTpKCTnZNS	\\x6f18847bd856d3	tables.DropCount	\N	7	01a2cc89-d807-787f-83b9-4ca6fa9c852a
k0RBLr5363KE9ki	\\x611c493e117333	tables.SignOff	2026-12-27	2	\N
bTY3LxI0UnKZcHh	\\x4750f03db6d731	staff.Account	14	1	\N
aqAqTeyQm6IGLNE	\\xd7c385aad3d571	tables.Shift	\N	3	01a2cc89-d9a7-7de2-8228-bc28e8322b41
6U76O8MpAkwG0Z3	\\xecd54892e9e512	tables.DropCount	\N	7	01a2cc89-d9e2-7628-81da-4b00d3f40331
dbEQyG+kK65eINr	\\xfccf1bbac4050a	\N	\N	3	01a2cc89-da13-7424-aa05-e5e8640abd24
vEJ/bTkopCTHhCZ	\\x7afcaf402b6cb9	tables.Shift	\N	3	01a2cc89-d9fb-7faf-8a73-b51f23745fd0
iaRsCdTMDzl40gI	\\x2f3ecdf82591f5	tables.Shoe	\N	3	01a2cc89-da8d-7bfb-b84a-312f199b4733
ZdZeNFDh74ALIr7	\\x9781f8da9a7c78	tables.DropCount	\N	8	01a2cc89-dad0-7cc6-a2a3-57141e1b4739
DnbEFdcZ7sYkkaG	\\xf69df0d2b23590	\N	\N	3	01a2cc89-dafe-7e6e-9b24-365c7ad70cb1
vDiJo2+yDnp9kDG	\\x88f62a352d476b	tables.Shift	\N	3	01a2cc89-db43-7395-852d-abf3b2e37aa4
PlVc/q8MQt/cz1A	\\xf4b365d6dc2168	tables.Shift	\N	3	01a2cc89-db43-7395-852d-abf3b2e37aa4
VH4W0bhz6ySXXuM	\\xaec9b4902d3205	\N	\N	3	01a2cc89-dba8-7c59-967c-c7edb6775b6a
qBq92hrUCTZJcY8	\\xc0c8986f70d203	tables.RuleSet	10	1	\N
45igJjz/ZpeFCqg	\\x9f5b10ef564246	tables.DropCount	\N	7	01a2cc89-dc0c-76aa-b7d2-da8dc729ea97
nZ20ULJ8aSOO2eb	\\xd6c2d629673185	tables.Shoe	\N	3	01a2cc89-dc4f-7d30-9278-dc0b19bc8493
BOZn91yG4Mxp3Vj	\\x381b5c50d7c0f9	tables.Draw	\N	9	01a2cc89-dcaf-7fde-bc61-fa0968c8c5d3
ZQrjB5CrRD2LCZo	\\xffb85aa6dfdbef	tables.Draw	\N	9	01a2cc89-dd11-79b8-a92f-2998620ecf9d
6diMx3tm80aUbgt	\\x67b247e75b6e8a	tables.Draw	\N	9	01a2cc89-dd6b-70c6-96b0-b1d24ec3f3a8
rHMNAasEW/6TfUu	\\x290ba13080b06b	tables.Marker	\N	5	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c
wsSe0k84pUfWtFD	\\x9a8055391c9126	tables.Marker	\N	3	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c
2dmrVe4GioQqyWb	\\x9962ff6b609964	tables.Shift	\N	3	01a2cc89-de6d-7a7b-b713-5d17a46a213d
Lid+/ISnITQDB5L	\\xfdd7c81918afed	tables.Shoe	\N	3	01a2cc89-deb8-7005-bc5e-b3ed90db90bd
tny3rBBrsb0tZ77	\\x81e1e59a7de0da	tables.Shoe	\N	3	01a2cc89-ded8-72b3-a1e5-56ff9afbd8a2
Q0uidzL9GSb3a/J	\\x2d00d2ba4882e9	tables.Shoe	\N	9	01a2cc89-ded1-78ed-a1de-67019aa6b92e
VkIJatm6I70hOWq	\\x70840aa6208e05	tables.Draw	\N	9	01a2cc89-df23-7420-9dad-bad6df1d5a68
VPsXRg33G77g3kF	\\x0adc04063420e0	tables.Draw	\N	9	01a2cc89-df3a-72e9-bcef-0f2985e3f549
8V6MPViQYxwICXm	\\xd349c15b74c9dc	\N	\N	3	01a2cc89-df74-7b23-976e-66ee2e3b8311
ZsnBU42PMbk2RS8	\\x51847877549a1e	\N	\N	9	01a2cc8a-7e50-7a26-9271-ed8bb4c5c590
aLb916MLofWb6M7	\\xad6e8b972c8f5f	audit.Report	\N	2	01a2cc8b-6ae1-70e4-86b5-a06b2ee0d711
xXZa8mmu2d1yueq	\\xca3c0d9249d591	audit.Report	\N	2	01a2cc8b-6b59-7f1f-aedc-95bed8b60e99
t8BAFJLkd5ibDZn	\\xac0fa5ff3da022	audit.Report	\N	2	01a2cc8b-6b75-79ca-98c4-972729c448ab
TX/Dw5g4kL7OSDf	\\x43481e7cd4253a	audit.Report	\N	2	01a2cc8b-6b8d-7f7e-86bd-b09c179fd02f
phoHTs3j6TW54BY	\\x4438ccf979ef70	audit.Report	\N	2	01a2cc8b-6ba6-764d-be5c-766b14720530
G0O0ghkWAcf6Gv9	\\x9bf10041745d89	audit.Report	\N	2	01a2cc8b-6bbc-7300-ac20-1f8030fd8914
C6G2jSh2D1Mna91	\\x38b2fbb5b69c0a	audit.Report	\N	2	01a2cc8b-6bcd-7e05-9ee9-8651df14ed41
IJS7b8utJfy43Hq	\\xb02c4d75cf3a93	audit.Report	\N	2	01a2cc8b-6be6-79fd-a88c-f2b8b4c12cac
YO4mQt5U6eDyKX+	\\xe4fd0efcdb94bb	audit.Report	\N	2	01a2cc8b-6bf9-7040-ab99-6c22ed61e3a2
xtmN6YZhGU9X3zo	\\x3603ded9197a7a	audit.Report	\N	2	01a2cc8b-6c19-7a7e-ae5d-15df0b56d5ce
uXq3e1gqJ82xHtf	\\xd063d4c62a3946	audit.Report	\N	2	01a2cc8b-6c31-7ee7-9e15-7ca3d8dfaa91
\.

COPY public.audit_activity (id, "position", type, "timestamp", shift, data) FROM stdin;
01a2cc89-c1a8-82e2-ba58-54413125ee23	1	cash.warning	2026-12-31 14:38:29.799406+00	\N	{"id":"01a2cc89-c1a8-745c-a961-b51f38c06f0f","table":null,"shift":null,"warnings":["cash_log"]}
01a2cc89-c1c3-8d6f-882b-fe1757f047b2	2	cash.warning	2026-12-31 14:38:29.826286+00	\N	{"id":"01a2cc89-c1c3-7176-88df-76c2f44d0816","table":null,"shift":null,"warnings":["cash_log"]}
01a2cc89-c1f3-8d76-80ca-028cdc08e1f7	3	cash.warning	2026-12-31 14:38:29.874786+00	\N	{"id":"01a2cc89-c1f3-7ae6-b7f9-42b6e6d5cc61","table":null,"shift":null,"warnings":["cash_log"]}
01a2cc89-c210-84ab-937c-1d8e8dc6e36e	4	cash.warning	2026-12-31 14:38:29.90336+00	\N	{"id":"01a2cc89-c210-7529-829e-7337c09bed45","table":null,"shift":null,"warnings":["cash_log"]}
01a2cc89-c24a-8d73-aa4a-39bb577ba481	5	shift.opened	2026-12-31 14:38:29.957988+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27"}
01a2cc89-c2ad-84f3-b66d-dc7cfe3e6880	6	cash.warning	2026-12-31 14:38:30.061124+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-c2ad-768f-acb6-e27708e4ebea","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","warnings":["cash_log","cash_over_limit"]}
01a2cc89-c2c1-806e-911c-1171fb12c89e	7	finding.raised	2026-12-31 14:38:30.061124+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-c2c1-7c57-b7ce-7e8a116c9edf","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"tray_below_zero","round":null,"seat":null,"amount":null}
01a2cc89-c349-82dc-a600-3338e7bcb51f	8	cash.warning	2026-12-31 14:38:30.209408+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-c349-7433-af2f-1b6c7f3feda4","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","warnings":["cash_log","cash_over_limit"]}
01a2cc89-c388-8dab-9c3a-84c3132a8db7	9	slip.requested	2026-12-31 14:38:30.276968+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-c388-7c1b-8e80-e08e1da99acc","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","kind":"fill","amount":"12500.00","number":1}
01a2cc89-c388-8b54-b6aa-32c3d58f6b0b	10	slip.posted	2026-12-31 14:38:30.356143+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-c388-7c1b-8e80-e08e1da99acc","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","kind":"fill","amount":"12500.00"}
01a2cc89-c434-8e01-abc3-a8f07796654d	11	slip.requested	2026-12-31 14:38:30.44699+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-c434-7cf5-990a-ac5a6b75df37","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","kind":"credit","amount":"1000.00","number":2}
01a2cc89-c434-88a6-a293-663fb7959cf3	12	slip.posted	2026-12-31 14:38:30.52253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-c434-7cf5-990a-ac5a6b75df37","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","kind":"credit","amount":"1000.00"}
01a2cc89-d3ca-894e-a5bf-42f3585c49d5	13	rating.closed	2026-12-31 14:38:34.60623+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d3ca-798c-b1ce-d5356c08cc60","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","ending":"moved"}
01a2cc89-d498-8928-a1ed-42afc23123aa	14	round.closed	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d498-7c69-90a9-a392b5e5122c","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"972.50"}
01a2cc89-d49a-8741-a5fe-33be62257468	15	round.closed	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49a-7fd0-b6ce-12e92350f449","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"75.00"}
01a2cc89-d49b-8786-9b1e-222e48c93d67	16	round.closed	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49b-7ed9-bdf2-585e1570e3d2","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"0.00"}
01a2cc89-d49c-8577-9e2d-7c169e6ba9df	17	round.closed	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49c-78f1-a65b-0a70908b8c1c","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"6000.00"}
01a2cc89-d49c-8888-b201-c63f2ee0b5f5	18	finding.raised	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49c-7f1b-8ead-5591555f69c2","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"bet_out_of_limits","round":"01a2cc89-d49c-78f1-a65b-0a70908b8c1c","seat":1,"amount":"6000.00"}
01a2cc89-d49d-8231-9e0b-671b1262e5a8	19	finding.raised	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49d-7118-a447-388157520fa8","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"overpaid","round":"01a2cc89-d49c-78f1-a65b-0a70908b8c1c","seat":1,"amount":"500.00"}
01a2cc89-d49d-8ca6-b419-490d527dc0c7	20	round.closed	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49d-745d-a923-4c3a6c17562c","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"-25.00"}
01a2cc89-d49d-85b5-8531-fe973a7151c8	21	finding.raised	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49d-77f5-b77b-847703c50573","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"rule_breach","round":"01a2cc89-d49d-745d-a923-4c3a6c17562c","seat":1,"amount":null}
01a2cc89-d49d-8262-871f-9d3625cd2904	22	round.closed	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49d-7b12-ac1e-d4025a075789","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"10.00"}
01a2cc89-d49d-820e-9ec1-3cb6def35cad	23	finding.raised	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49d-7ee0-b51f-21571e49ceb6","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"dealer_stood_early","round":"01a2cc89-d49d-7b12-ac1e-d4025a075789","seat":null,"amount":null}
01a2cc89-d49e-8b67-96c5-4ad815e79cb3	24	round.closed	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49e-7258-920c-f45f51bce39c","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"10.00"}
01a2cc89-d49e-8edc-9864-96b1dd876976	25	finding.raised	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49e-75ca-b4da-305e86730b0b","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"dealer_overdrew","round":"01a2cc89-d49e-7258-920c-f45f51bce39c","seat":null,"amount":null}
01a2cc89-d49e-819f-8331-24a4d7bc5f7d	26	round.closed	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49e-7a43-842f-f6a605415554","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"void","due":"0.00"}
01a2cc89-d49e-8299-b9e7-e68429b065b4	27	finding.raised	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49e-7e92-a375-0bc8f6dba644","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"voided","round":"01a2cc89-d49e-7a43-842f-f6a605415554","seat":null,"amount":null}
01a2cc89-d49f-8eea-a8a0-686300d8f7d3	28	round.closed	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49f-71aa-8cca-2d23e5064d14","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"-10.00"}
01a2cc89-d49f-85cf-8c93-577afce80830	29	finding.raised	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49f-765d-88b2-20945fb35459","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"missed_natural","round":"01a2cc89-d49f-71aa-8cca-2d23e5064d14","seat":null,"amount":null}
01a2cc89-d49f-8ff2-8a8c-dfacf0d0dfc2	30	round.closed	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49f-7a98-b644-1ef7b27e70f3","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"-10.00"}
01a2cc89-d49f-8f0b-be79-02b32207322b	31	finding.raised	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d49f-7eef-aedb-777e073a8999","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"hole_card_not_shown","round":"01a2cc89-d49f-7a98-b644-1ef7b27e70f3","seat":null,"amount":null}
01a2cc89-d4a0-838a-a485-26cd402aed92	32	round.closed	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d4a0-71bf-8113-13e2d6374a39","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"10.00"}
01a2cc89-d4a0-8e3a-8d58-5607888b8cd4	33	finding.raised	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d4a0-744c-b321-8694bca45b99","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"dealt_out_of_order","round":"01a2cc89-d4a0-71bf-8113-13e2d6374a39","seat":null,"amount":null}
01a2cc89-d53d-8265-88a6-071598a331ed	34	round.closed	2026-12-31 14:38:34.813469+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d53d-7a35-8539-c24ba284f692","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"20.00"}
01a2cc89-d53d-8013-8d63-bcbaad66382f	35	finding.raised	2026-12-31 14:38:34.813469+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d53d-7f68-a173-e4d354d9c7c3","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"underpaid","round":"01a2cc89-d53d-7a35-8539-c24ba284f692","seat":1,"amount":"5.00"}
01a2cc89-d598-89e5-bdec-d177ea600c58	36	round.closed	2026-12-31 14:38:34.903909+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d598-71d6-9b9b-741c8bd89679","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"-10.00"}
01a2cc89-d598-89c6-8793-6eff273d73a9	37	finding.raised	2026-12-31 14:38:34.903909+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d598-77ca-8971-a880a68e98a9","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"overpaid","round":"01a2cc89-d598-71d6-9b9b-741c8bd89679","seat":1,"amount":"20.00"}
01a2cc89-d5a5-8bbd-9fa0-339647ba79e8	39	finding.raised	2026-12-31 14:38:34.914322+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d5a5-7aab-bc66-f41e4bd03fd9","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"ruling","round":"01a2cc89-d598-71d6-9b9b-741c8bd89679","seat":1,"amount":"10.00"}
01a2cc89-d5ae-845f-841b-57a335a5f9e0	40	round.closed	2026-12-31 14:38:34.92648+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d5ae-797d-b256-5f7fe4c4e810","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"10.00"}
01a2cc89-d5be-8a7c-83c4-a888ef9c6259	42	finding.raised	2026-12-31 14:38:34.940854+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d5be-7beb-9d6d-b546614dde0e","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"voided","round":"01a2cc89-d5ae-797d-b256-5f7fe4c4e810","seat":null,"amount":null}
01a2cc89-d5c5-8932-bd2e-dbf28be5d9b8	43	round.closed	2026-12-31 14:38:34.949622+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d5c5-7b9f-8a88-73b9a4695b54","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"-10.00"}
01a2cc89-d5d3-8cf7-ae61-9c81f316be12	45	finding.raised	2026-12-31 14:38:34.96173+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d5d3-7112-85d8-a51e137d2297","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"voided","round":"01a2cc89-d5c5-7b9f-8a88-73b9a4695b54","seat":null,"amount":null}
01a2cc89-d5d2-865a-8efd-ce86acf026c1	46	round.closed	2026-12-31 14:38:34.96173+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d5d2-7caf-ae00-be34743c5521","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"10.00"}
01a2cc89-d5e7-849b-bb6c-bfe3f4d75405	47	round.closed	2026-12-31 14:38:34.996615+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d5e7-7cf4-a421-9a97f8afa58c","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"10.00"}
01a2cc89-d5f5-8666-bf6a-f9a611ff3103	48	finding.raised	2026-12-31 14:38:34.996615+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d5f5-7196-9cc8-9b90d73dfcf5","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"bet_changed","round":"01a2cc89-d5e7-7cf4-a421-9a97f8afa58c","seat":1,"amount":"5.00"}
01a2cc89-d5fc-8825-9046-f34d40c3163f	49	round.closed	2026-12-31 14:38:35.004604+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d5fc-7b4e-a7a7-24f010e84d57","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"-10.00"}
01a2cc89-d5fd-86dc-86f6-0d7e49ca316e	50	finding.raised	2026-12-31 14:38:35.004604+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d5fd-74aa-a647-e34be8f3f44f","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"hole_card_exposed","round":"01a2cc89-d5fc-7b4e-a7a7-24f010e84d57","seat":null,"amount":null}
01a2cc89-d626-83a7-96de-c46d589f00ae	51	round.closed	2026-12-31 14:38:35.046634+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d626-7f0e-a189-5b29a951650c","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"void","due":"0.00"}
01a2cc89-d627-835a-b017-badd31a4350d	52	finding.raised	2026-12-31 14:38:35.046634+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d627-72f5-b7ca-c5629eb4f4f8","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"voided","round":"01a2cc89-d626-7f0e-a189-5b29a951650c","seat":null,"amount":null}
01a2cc89-d627-81e0-8307-4507d977ed1e	53	finding.raised	2026-12-31 14:38:35.046634+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d627-77b3-8f42-e7bd34d5842f","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"barred_patron","round":"01a2cc89-d626-7f0e-a189-5b29a951650c","seat":2,"amount":null}
01a2cc89-d63f-87d8-b237-b0f1c3801336	54	round.closed	2026-12-31 14:38:35.07107+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d63f-7449-8a6b-f49dd1eb0511","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"97.00"}
01a2cc89-d63f-88be-b126-1abb33b029d4	55	finding.raised	2026-12-31 14:38:35.07107+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d63f-7df6-9acf-35f78b403457","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"underpaid","round":"01a2cc89-d63f-7449-8a6b-f49dd1eb0511","seat":1,"amount":"20.00"}
01a2cc89-d654-8317-8b30-7d96b8647e70	56	finding.raised	2026-12-31 14:38:35.085373+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d654-74d0-a772-8a55382b3444","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"unusual_make_good","round":null,"seat":null,"amount":null}
01a2cc89-d662-8e5b-a44a-e786f9c93d5e	57	round.closed	2026-12-31 14:38:35.105791+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d662-7059-8a1f-52b9212e71d9","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"-20.00"}
01a2cc89-d66d-8522-9cfb-cc79f3faa7a2	59	finding.raised	2026-12-31 14:38:35.116033+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d66d-7b67-86d5-8053efbc5938","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"ruling","round":"01a2cc89-d662-7059-8a1f-52b9212e71d9","seat":1,"amount":"0.00"}
01a2cc89-d678-8b45-b025-589fdd83cb33	60	round.closed	2026-12-31 14:38:35.128262+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d678-7733-bea1-ae9e17111b22","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"36.50"}
01a2cc89-d683-8f3f-8a3f-3edf63abe1eb	61	round.closed	2026-12-31 14:38:35.138888+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d683-7148-adc9-eea6d360963d","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"0.00"}
01a2cc89-d68c-889e-a77a-2857c02a8143	62	round.closed	2026-12-31 14:38:35.156597+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d68c-751f-bbce-12ba7b1e2fc9","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"void","due":"0.00"}
01a2cc89-d694-8006-a958-eaefd6b3a364	63	finding.raised	2026-12-31 14:38:35.156597+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d694-7f4d-9de4-141d6637eb26","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"voided","round":"01a2cc89-d68c-751f-bbce-12ba7b1e2fc9","seat":null,"amount":null}
01a2cc89-d485-891d-8cf0-2f8e414a19e8	64	rating.closed	2026-12-31 14:38:35.18807+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d485-7087-b0a3-5bd3250ead1c","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","ending":"rolled"}
01a2cc89-c24a-864c-876c-325a9dfbb2c1	65	shift.closed	2026-12-31 14:38:35.18807+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","roll":true}
01a2cc89-d6bd-85b5-b0f3-9d429780e351	66	shift.opened	2026-12-31 14:38:35.18807+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	{"id":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","gaming_day":"2026-12-27"}
01a2cc89-d713-89a4-ae85-b20b180d4f9e	67	round.closed	2026-12-31 14:38:35.275111+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d713-7d8d-99f2-95775466618a","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","status":"settled","due":"10.00"}
01a2cc89-d75f-8ac1-bec3-5aca3da35a84	68	round.closed	2026-12-31 14:38:35.348932+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	{"id":"01a2cc89-d75f-7a3c-bf6a-330bca461b10","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","status":"settled","due":"35.00"}
01a2cc89-d760-87f1-8244-8b268ca8989b	69	finding.raised	2026-12-31 14:38:35.348932+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	{"id":"01a2cc89-d760-715c-9dde-e0376261adb3","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","code":"underpaid","round":"01a2cc89-d75f-7a3c-bf6a-330bca461b10","seat":1,"amount":"10.00"}
01a2cc89-d760-8780-ae5a-bd31fa9aa3c6	70	finding.raised	2026-12-31 14:38:35.348932+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	{"id":"01a2cc89-d760-731d-b9dc-6d08de4c47f4","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","code":"overpaid","round":"01a2cc89-d75f-7a3c-bf6a-330bca461b10","seat":4,"amount":"1250.00"}
01a2cc89-d6c3-8285-950e-c7331154fc29	71	rating.closed	2026-12-31 14:38:35.401358+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	{"id":"01a2cc89-d6c3-718c-9515-8b86706a2392","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","ending":"shift_closed"}
01a2cc89-d6bd-8b87-82f4-8f2b3596d0ac	72	shift.closed	2026-12-31 14:38:35.401358+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	{"id":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","roll":false}
01a2cc89-c24a-8e7f-a90e-ec4dfda2d5e5	73	shift.counted	2026-12-31 14:38:35.444595+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb"}
01a2cc89-d7cd-8b8a-8f80-dc563d4db770	74	finding.raised	2026-12-31 14:38:35.464876+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d7cd-764d-8d17-ada2b6013bec","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"count_changed","round":null,"seat":null,"amount":null}
01a2cc89-c24a-8b4a-b97a-26cf33a626ce	75	shift.counted	2026-12-31 14:38:35.504049+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb"}
01a2cc89-d7fc-8148-a9de-851ff549a116	76	finding.raised	2026-12-31 14:38:35.504049+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d7fc-7af4-9804-09a44697840d","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"drop_variance","round":null,"seat":null,"amount":null}
01a2cc89-d6bd-8b76-8ad9-68fc8e108b67	77	shift.counted	2026-12-31 14:38:35.536647+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	{"id":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2"}
01a2cc89-d5f8-89c7-a7ad-eff69e288763	78	day.signed_off	2026-12-31 14:38:35.574947+00	\N	{"id":"2026-12-27","gaming_day":"2026-12-27"}
01a2cc89-d853-81fe-8d9f-ff570b6c3811	79	finding.raised	2026-12-31 14:38:35.594443+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	{"id":"01a2cc89-d853-7aee-9456-7d82e2a8a969","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","code":"changed_after_sign_off","round":null,"seat":null,"amount":null}
01a2cc89-d879-84b9-b4f0-58eeee49115e	80	cash.warning	2026-12-31 14:38:35.634423+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d879-7e50-8f0a-db16e8c3dc85","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","warnings":["cash_log","cash_over_limit"]}
01a2cc89-d888-8de6-9d1e-82dfd0be84f2	81	finding.raised	2026-12-31 14:38:35.634423+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	{"id":"01a2cc89-d888-70d7-8290-7a670f6ded73","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","code":"changed_after_sign_off","round":null,"seat":null,"amount":null}
01a2cc89-d9a7-8c22-b757-e065da730bcf	82	shift.opened	2026-12-31 14:38:35.940834+00	01a2cc89-d9a7-7de2-8228-bc28e8322b41	{"id":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","table":"BJ02","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","gaming_day":"2026-12-29"}
01a2cc89-d9be-8ace-98f7-9956a4ea95a1	83	round.closed	2026-12-31 14:38:35.96616+00	01a2cc89-d9a7-7de2-8228-bc28e8322b41	{"id":"01a2cc89-d9be-74a1-b9a9-d08e12fc9428","table":"BJ02","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","status":"settled","due":"10.00"}
01a2cc89-d9be-8122-8e72-c44694053dd5	84	finding.raised	2026-12-31 14:38:35.96616+00	01a2cc89-d9a7-7de2-8228-bc28e8322b41	{"id":"01a2cc89-d9be-7a6d-88da-d022c3fe7168","table":"BJ02","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","code":"impossible_card","round":"01a2cc89-d9be-74a1-b9a9-d08e12fc9428","seat":null,"amount":null}
01a2cc89-d9a7-84ad-9a31-aae508cd30e6	85	shift.closed	2026-12-31 14:38:35.978055+00	01a2cc89-d9a7-7de2-8228-bc28e8322b41	{"id":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","table":"BJ02","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","roll":false}
01a2cc89-d9d5-8059-a1b0-5e994950a118	86	finding.raised	2026-12-31 14:38:35.978055+00	01a2cc89-d9a7-7de2-8228-bc28e8322b41	{"id":"01a2cc89-d9d5-7088-bdcc-0cdbdff2c61d","table":"BJ02","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","code":"tray_variance","round":null,"seat":null,"amount":null}
01a2cc89-d9a7-8a9c-92f1-c7a00cd09173	87	shift.counted	2026-12-31 14:38:36.011562+00	01a2cc89-d9a7-7de2-8228-bc28e8322b41	{"id":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","table":"BJ02","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41"}
01a2cc89-d9fb-8da2-92dc-56adcc16ff9b	88	shift.opened	2026-12-31 14:38:36.024959+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	{"id":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","gaming_day":"2026-12-29"}
01a2cc89-da13-8e66-a2fa-630c05d5fbe2	89	round.closed	2026-12-31 14:38:36.051114+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	{"id":"01a2cc89-da13-7424-aa05-e5e8640abd24","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","status":"settled","due":"-20.00"}
01a2cc89-da2d-8c78-9009-46e48ed33214	90	round.closed	2026-12-31 14:38:36.077619+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	{"id":"01a2cc89-da2d-7c15-ba41-2520c29ba39c","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","status":"settled","due":"-20.00"}
01a2cc89-da2e-847a-b3eb-d4f50819946a	91	round.closed	2026-12-31 14:38:36.077619+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	{"id":"01a2cc89-da2e-7353-9759-f029baad245d","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","status":"settled","due":"-5.00"}
01a2cc89-da2e-86e4-aae1-07e37c036e09	92	round.closed	2026-12-31 14:38:36.077619+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	{"id":"01a2cc89-da2e-7762-8f92-778a72f2a92f","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","status":"settled","due":"20.00"}
01a2cc89-da2e-83a7-ad6f-41ea3768ba8a	93	finding.raised	2026-12-31 14:38:36.077619+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	{"id":"01a2cc89-da2e-7a41-9bb4-0514e0fcbefd","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","code":"rule_breach","round":"01a2cc89-da2e-7762-8f92-778a72f2a92f","seat":1,"amount":null}
01a2cc89-d9fb-8c8d-990a-74f252e6e4cb	94	shift.closed	2026-12-31 14:38:36.091246+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	{"id":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","roll":false}
01a2cc89-da47-8415-8f35-3be6cdfc542e	95	finding.raised	2026-12-31 14:38:36.091246+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	{"id":"01a2cc89-da47-7829-8622-0c9a0062750d","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","code":"tray_variance","round":null,"seat":null,"amount":null}
01a2cc89-d9fb-8d98-a447-8913d88d9928	96	shift.counted	2026-12-31 14:38:36.134199+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	{"id":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0"}
01a2cc89-da7a-8c47-9c10-e2746a2b27e8	97	shift.opened	2026-12-31 14:38:36.150413+00	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	{"id":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","table":"BJ04","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","gaming_day":"2026-12-29"}
01a2cc89-da95-8793-88b8-7e00e0683e3a	98	round.closed	2026-12-31 14:38:36.181598+00	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	{"id":"01a2cc89-da95-7c26-82f3-92f76c561759","table":"BJ04","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","status":"settled","due":"-10.00"}
01a2cc89-da7a-86f3-9978-ce75f4c43135	99	shift.closed	2026-12-31 14:38:36.19708+00	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	{"id":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","table":"BJ04","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","roll":false}
01a2cc89-dab3-8538-8572-e6c935f14b46	100	finding.raised	2026-12-31 14:38:36.19708+00	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	{"id":"01a2cc89-dab3-71be-b864-0de1aacfd41c","table":"BJ04","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","code":"tray_variance","round":null,"seat":null,"amount":null}
01a2cc89-da7a-8857-a1fe-e2402b3d665e	101	shift.counted	2026-12-31 14:38:36.237846+00	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	{"id":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","table":"BJ04","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb"}
01a2cc89-dae0-861d-aa74-312de847a5c8	102	shift.opened	2026-12-31 14:38:36.25266+00	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	{"id":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","table":"BJ05","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","gaming_day":"2026-12-29"}
01a2cc89-daf8-8f8f-bb5e-54e0740fa9c1	103	round.closed	2026-12-31 14:38:36.280011+00	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	{"id":"01a2cc89-daf8-7251-9f32-c65375ba717c","table":"BJ05","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","status":"settled","due":"30.00"}
01a2cc89-dafe-810b-b415-cf4193f9a961	104	round.closed	2026-12-31 14:38:36.286795+00	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	{"id":"01a2cc89-dafe-7e6e-9b24-365c7ad70cb1","table":"BJ05","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","status":"settled","due":"-10.00"}
01a2cc89-dae0-8535-acc3-44a41b8de664	105	shift.closed	2026-12-31 14:38:36.299525+00	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	{"id":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","table":"BJ05","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","roll":false}
01a2cc89-db17-8f31-b80b-63802c3732dd	106	finding.raised	2026-12-31 14:38:36.299525+00	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	{"id":"01a2cc89-db17-7085-9b2b-8da5ad04552f","table":"BJ05","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","code":"tray_variance","round":null,"seat":null,"amount":null}
01a2cc89-dae0-86fa-975a-70960d402c4a	107	shift.counted	2026-12-31 14:38:36.336684+00	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	{"id":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","table":"BJ05","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6"}
01a2cc89-db43-8634-bb8c-9edaacfa1dbe	108	shift.opened	2026-12-31 14:38:36.351696+00	01a2cc89-db43-7395-852d-abf3b2e37aa4	{"id":"01a2cc89-db43-7395-852d-abf3b2e37aa4","table":"BJ06","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","gaming_day":"2026-12-29"}
01a2cc89-db5b-84e7-b097-5f8c3b2e2b62	109	round.closed	2026-12-31 14:38:36.379185+00	01a2cc89-db43-7395-852d-abf3b2e37aa4	{"id":"01a2cc89-db5b-7525-a2a3-423602e75206","table":"BJ06","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","status":"settled","due":"10.00"}
01a2cc89-db61-8687-bbfa-04f56bb90540	110	round.closed	2026-12-31 14:38:36.3853+00	01a2cc89-db43-7395-852d-abf3b2e37aa4	{"id":"01a2cc89-db61-767f-b818-7819115a224a","table":"BJ06","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","status":"settled","due":"-25.00"}
01a2cc89-db61-8a51-9d15-401f5dc2b0d7	111	finding.raised	2026-12-31 14:38:36.3853+00	01a2cc89-db43-7395-852d-abf3b2e37aa4	{"id":"01a2cc89-db61-7b7d-a86b-83c52da2786d","table":"BJ06","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","code":"bank_not_rotated","round":"01a2cc89-db61-767f-b818-7819115a224a","seat":null,"amount":null}
01a2cc89-db43-8ac3-9a05-000eb5a99e5e	112	shift.closed	2026-12-31 14:38:36.402018+00	01a2cc89-db43-7395-852d-abf3b2e37aa4	{"id":"01a2cc89-db43-7395-852d-abf3b2e37aa4","table":"BJ06","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","roll":false}
01a2cc89-db87-8bd1-8f60-e85b2ca9bda1	113	shift.opened	2026-12-31 14:38:36.420438+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29"}
01a2cc89-dba2-8d1d-b873-c81c4909d3bd	114	round.closed	2026-12-31 14:38:36.450116+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-dba2-74b1-bedc-0d08ab5dec1a","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","status":"settled","due":"0.00"}
01a2cc89-dba8-879f-a6be-6e704bfa3deb	115	round.closed	2026-12-31 14:38:36.456681+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-dba8-7c59-967c-c7edb6775b6a","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","status":"settled","due":"-10.00"}
01a2cc89-dba9-85c1-adf0-3d1eeca3f3c8	116	finding.raised	2026-12-31 14:38:36.456681+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-dba9-717b-98d7-54006e7230d4","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","code":"rule_breach","round":"01a2cc89-dba8-7c59-967c-c7edb6775b6a","seat":1,"amount":null}
01a2cc89-dbb1-86e3-a98e-819ab94dc305	117	round.closed	2026-12-31 14:38:36.465063+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-dbb1-728c-8408-5c271c64a1c5","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","status":"settled","due":"10.00"}
01a2cc89-dbb1-8d45-be31-017d9daf5a11	118	finding.raised	2026-12-31 14:38:36.465063+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-dbb1-7777-aac8-62906a77c06d","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","code":"extra_card","round":"01a2cc89-dbb1-728c-8408-5c271c64a1c5","seat":2,"amount":null}
01a2cc89-dbb8-8ece-95c0-cd2718f41b17	119	round.closed	2026-12-31 14:38:36.472154+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-dbb8-7400-ae47-38f45a0c9b87","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","status":"settled","due":"-10.00"}
01a2cc89-dbb8-8922-882b-31f08d0d45fb	120	finding.raised	2026-12-31 14:38:36.472154+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-dbb8-78a7-ac67-09ec44b2196e","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","code":"missing_card","round":"01a2cc89-dbb8-7400-ae47-38f45a0c9b87","seat":1,"amount":null}
01a2cc89-dbbe-8d2f-b940-3b784b0dd6a1	121	round.closed	2026-12-31 14:38:36.478792+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-dbbe-7e88-95b7-3eae161df6d2","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","status":"settled","due":"10.00"}
01a2cc89-dbbf-8b29-9c68-5f67c4d44b80	122	finding.raised	2026-12-31 14:38:36.478792+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-dbbf-73c5-ae40-b3882c6f6b31","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","code":"dealt_out_of_order","round":"01a2cc89-dbbe-7e88-95b7-3eae161df6d2","seat":null,"amount":null}
01a2cc89-dbdc-8472-8b82-b6d2b4e0cd6a	123	round.closed	2026-12-31 14:38:36.508778+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-dbdc-7f35-9a6f-10fb805b5ff6","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","status":"settled","due":"55.00"}
01a2cc89-dbdd-8579-8731-5e5e584e8b24	124	finding.raised	2026-12-31 14:38:36.508778+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-dbdd-7574-91f7-2c559e6187a1","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","code":"bet_out_of_limits","round":"01a2cc89-dbdc-7f35-9a6f-10fb805b5ff6","seat":1,"amount":"15.00"}
01a2cc89-dbdd-8318-9a15-15da0048ca1d	125	round.closed	2026-12-31 14:38:36.508778+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-dbdd-7afb-be19-afacf128a61d","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","status":"settled","due":"-150.00"}
01a2cc89-dbdd-8f15-b5bf-e3c70dc8511e	126	finding.raised	2026-12-31 14:38:36.508778+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-dbdd-7fae-a5f5-708846711fff","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","code":"bet_out_of_limits","round":"01a2cc89-dbdd-7afb-be19-afacf128a61d","seat":1,"amount":"50.00"}
01a2cc89-db87-871a-9f46-9eed025ff268	127	shift.closed	2026-12-31 14:38:36.524871+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","roll":false}
01a2cc89-dbfa-8bf0-8a32-a94a57207204	128	finding.raised	2026-12-31 14:38:36.524871+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-dbfa-7993-a754-afeca6b805b5","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","code":"tray_variance","round":null,"seat":null,"amount":null}
01a2cc89-db87-84e4-a102-f71c17f34f34	129	shift.counted	2026-12-31 14:38:36.567694+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1"}
01a2cc89-dc25-861b-b409-8b11cea928a6	130	finding.raised	2026-12-31 14:38:36.567694+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	{"id":"01a2cc89-dc25-7c48-aa15-68d1733cf741","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","code":"coupon_variance","round":null,"seat":null,"amount":null}
01a2cc89-dc3e-89fd-8ff7-f16d119c90e3	131	shift.opened	2026-12-31 14:38:36.603071+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	{"id":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","gaming_day":"2026-12-29"}
01a2cc89-dc68-8a44-81f5-cf3d96b5a152	132	round.closed	2026-12-31 14:38:36.636221+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	{"id":"01a2cc89-dc68-7224-af93-8e4cf64f17fc","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","status":"settled","due":"20.00"}
01a2cc89-dcb0-822d-8741-f3d9d946335c	134	round.closed	2026-12-31 14:38:36.866136+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	{"id":"01a2cc89-dcb0-7492-83fc-b8d34f24cf48","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","status":"settled","due":"20.00"}
01a2cc89-dd6b-8e08-b799-b0ac5f0b40e2	135	finding.raised	2026-12-31 14:38:36.900199+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	{"id":"01a2cc89-dd6b-719c-847b-89ac85f6f683","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","code":"unplaced_card","round":null,"seat":null,"amount":null}
01a2cc89-dd4d-80e3-8986-8ed2490a255c	136	round.closed	2026-12-31 14:38:36.926106+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	{"id":"01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","status":"void","due":"0.00"}
01a2cc89-dd80-8677-a9d3-cc4c46fc03a5	137	finding.raised	2026-12-31 14:38:36.926106+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	{"id":"01a2cc89-dd80-7aab-bb19-7779f84ddf12","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","code":"voided","round":"01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8","seat":null,"amount":null}
01a2cc89-dd80-8745-888c-6a241dba5e95	138	finding.raised	2026-12-31 14:38:36.926106+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	{"id":"01a2cc89-dd80-7c93-bb9b-bb41559008b3","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","code":"cards_do_not_fit","round":"01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8","seat":null,"amount":null}
01a2cc89-dc3e-85e7-a1d2-144403ca1d8f	139	shift.closed	2026-12-31 14:38:36.926106+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	{"id":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","roll":false}
01a2cc89-dc3e-833a-ba7d-37ba69385482	140	shift.counted	2026-12-31 14:38:36.995934+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	{"id":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8"}
01a2cc89-dbbc-849d-8eaa-1f1a0e391c2e	141	report.done	2026-12-31 14:38:37.068744+00	\N	{"id":"01a2cc89-dbbc-723e-a318-90eccef726e9","kind":"reconciliation","from_day":"2026-12-27","to_day":"2026-12-27","table":null,"scheduled":true}
01a2cc89-dbe8-82c1-a410-61c078e3627c	142	report.done	2026-12-31 14:38:37.068744+00	\N	{"id":"01a2cc89-dbe8-74c4-ac19-737ce41ca2a6","kind":"reconciliation","from_day":"2026-12-27","to_day":"2026-12-27","table":null,"scheduled":true}
01a2cc89-de6d-8ddc-9818-18d16e00f420	143	shift.opened	2026-12-31 14:38:37.161977+00	01a2cc89-de6d-7a7b-b713-5d17a46a213d	{"id":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","table":"BJ01","shift":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","gaming_day":"2026-12-31"}
01a2cc89-de75-83e1-9d46-96a2e51d5ca6	144	finding.raised	2026-12-31 14:38:37.161977+00	01a2cc89-de6d-7a7b-b713-5d17a46a213d	{"id":"01a2cc89-de75-74b3-bc69-b26885ddc3fe","table":"BJ01","shift":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","code":"opener_differs","round":null,"seat":null,"amount":null}
01a2cc89-de82-898a-9446-c39fd0ebca01	145	shift.opened	2026-12-31 14:38:37.18276+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	{"id":"01a2cc89-de82-7469-9db8-f624d9fdfef0","table":"BJ05","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","gaming_day":"2026-12-31"}
01a2cc89-de95-8d57-8a5e-b56145057a01	146	shift.opened	2026-12-31 14:38:37.201696+00	01a2cc89-de95-7687-9417-2eca73d17d46	{"id":"01a2cc89-de95-7687-9417-2eca73d17d46","table":"BJ04","shift":"01a2cc89-de95-7687-9417-2eca73d17d46","gaming_day":"2026-12-31"}
01a2cc89-dea8-8679-944b-8c0e3707881c	147	shift.opened	2026-12-31 14:38:37.220531+00	01a2cc89-dea8-70aa-a60f-6aeb5523690a	{"id":"01a2cc89-dea8-70aa-a60f-6aeb5523690a","table":"BJ03","shift":"01a2cc89-dea8-70aa-a60f-6aeb5523690a","gaming_day":"2026-12-31"}
01a2cc89-debf-8504-941f-7441e1ef861b	148	round.closed	2026-12-31 14:38:37.247245+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	{"id":"01a2cc89-debf-76ad-b0f9-0b42dbf82093","table":"BJ05","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","status":"settled","due":"10.00"}
01a2cc89-debf-8029-bd0f-43a764e4f412	149	finding.raised	2026-12-31 14:38:37.247245+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	{"id":"01a2cc89-debf-7f2c-be93-c0254c45475b","table":"BJ05","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","code":"barred_patron","round":"01a2cc89-debf-76ad-b0f9-0b42dbf82093","seat":1,"amount":null}
01a2cc89-df00-8ce5-9b8d-ea7d5a7740fb	150	finding.raised	2026-12-31 14:38:37.31278+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	{"id":"01a2cc89-df00-7eaa-9fca-f935e0345561","table":"BJ05","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","code":"card_exposed","round":null,"seat":null,"amount":null}
01a2cc89-df10-8465-9d08-5e92ef6c0c4e	151	round.closed	2026-12-31 14:38:37.356591+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	{"id":"01a2cc89-df10-790f-9357-6620750fdc7f","table":"BJ05","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","status":"settled","due":"10.00"}
01a2cc89-df3a-85a4-abcb-97c3194b5202	152	finding.raised	2026-12-31 14:38:37.370066+00	01a2cc89-dea8-70aa-a60f-6aeb5523690a	{"id":"01a2cc89-df3a-73a6-91a9-785627dddb9e","table":"BJ03","shift":"01a2cc89-dea8-70aa-a60f-6aeb5523690a","code":"unplaced_card","round":null,"seat":null,"amount":null}
01a2cc89-df43-8470-a9f8-5dbc43ade5f1	153	round.closed	2026-12-31 14:38:37.378108+00	01a2cc89-dea8-70aa-a60f-6aeb5523690a	{"id":"01a2cc89-df43-7d21-9f38-64012f032e29","table":"BJ03","shift":"01a2cc89-dea8-70aa-a60f-6aeb5523690a","status":"settled","due":"-10.00"}
01a2cc89-df4d-8c12-932e-4f32dd392cc4	154	round.closed	2026-12-31 14:38:37.389628+00	01a2cc89-de6d-7a7b-b713-5d17a46a213d	{"id":"01a2cc89-df4d-7c66-8994-ace901475b1a","table":"BJ01","shift":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","status":"settled","due":"-10.00"}
01a2cc89-df5e-819e-bee9-5a3c80b5320d	155	slip.requested	2026-12-31 14:38:37.4006+00	01a2cc89-de6d-7a7b-b713-5d17a46a213d	{"id":"01a2cc89-df5e-763a-8938-d888f4ee5d6f","table":"BJ01","shift":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","kind":"fill","amount":"1000.00","number":3}
01a2cc8a-14d5-848d-a185-05d4c023dbc6	156	report.done	2026-12-31 14:38:52.198537+00	\N	{"id":"01a2cc8a-14d5-7fbf-94ca-0524f5e9700c","kind":"reconciliation","from_day":"2026-12-29","to_day":"2026-12-29","table":null,"scheduled":false}
01a2cc8a-68b9-8b6d-a54f-a999f635425b	157	finding.raised	2026-12-31 14:39:12.565306+00	\N	{"id":"01a2cc8a-68b9-7554-971b-939981116184","table":"BJ03","shift":null,"code":"journal_broken","round":null,"seat":null,"amount":null}
01a2cc8a-6915-8e3d-9d17-9a211e4895cd	158	finding.raised	2026-12-31 14:39:12.661026+00	\N	{"id":"01a2cc8a-6915-711b-aa60-231e9a26d992","table":null,"shift":null,"code":"journal_restored","round":null,"seat":null,"amount":null}
01a2cc8b-6b75-8ee5-bec1-b43c3d9b8018	159	report.done	2026-12-31 14:40:19.368149+00	\N	{"id":"01a2cc8b-6b75-79ca-98c4-972729c448ab","kind":"master_game","from_day":"2026-12-27","to_day":"2026-12-27","table":"BJ01","scheduled":false}
01a2cc8b-6bf9-818d-bcb8-db4acd29394c	160	report.done	2026-12-31 14:40:19.617304+00	\N	{"id":"01a2cc8b-6bf9-7040-ab99-6c22ed61e3a2","kind":"general_ledger","from_day":"2026-12-27","to_day":"2026-12-29","table":null,"scheduled":false}
01a2cc8b-6ba6-8581-83de-e271bc68d178	161	report.done	2026-12-31 14:40:19.643483+00	\N	{"id":"01a2cc8b-6ba6-764d-be5c-766b14720530","kind":"dealers","from_day":"2026-12-27","to_day":"2026-12-29","table":null,"scheduled":false}
01a2cc8b-6960-8ea0-be18-f16f4efedbd8	162	report.done	2026-12-31 14:40:19.793176+00	\N	{"id":"01a2cc8b-6960-74f7-a123-9c4e9c03778f","kind":"reconciliation","from_day":"2026-12-29","to_day":"2026-12-29","table":null,"scheduled":true}
01a2cc8b-6b59-869e-94a4-b37b444b2fdb	163	report.done	2026-12-31 14:40:19.850257+00	\N	{"id":"01a2cc8b-6b59-7f1f-aedc-95bed8b60e99","kind":"master_game","from_day":"2026-12-27","to_day":"2026-12-31","table":null,"scheduled":false}
01a2cc8b-6bcd-83b4-a173-a5be803c82c0	164	report.done	2026-12-31 14:40:19.883109+00	\N	{"id":"01a2cc8b-6bcd-7e05-9ee9-8651df14ed41","kind":"marker_ageing","from_day":"2026-12-27","to_day":"2026-12-31","table":null,"scheduled":false}
01a2cc8b-6bbc-8c21-ac92-43ed9e7db0aa	165	report.done	2026-12-31 14:40:19.904601+00	\N	{"id":"01a2cc8b-6bbc-7300-ac20-1f8030fd8914","kind":"cash_log","from_day":"2026-12-27","to_day":"2026-12-31","table":null,"scheduled":false}
01a2cc8b-6be6-8b51-82e4-1a1b11b80dc5	166	report.done	2026-12-31 14:40:19.909808+00	\N	{"id":"01a2cc8b-6be6-79fd-a88c-f2b8b4c12cac","kind":"trial_balance","from_day":"2026-12-27","to_day":"2026-12-31","table":null,"scheduled":false}
01a2cc8b-6c31-8a34-ada5-3f50bc3661d2	167	report.done	2026-12-31 14:40:19.978755+00	\N	{"id":"01a2cc8b-6c31-7ee7-9e15-7ca3d8dfaa91","kind":"statement","from_day":"2026-12-27","to_day":"2026-12-31","table":null,"scheduled":false}
01a2cc8b-6c19-8e63-be01-82cf6c3740a2	168	report.done	2026-12-31 14:40:20.000712+00	\N	{"id":"01a2cc8b-6c19-7a7e-ae5d-15df0b56d5ce","kind":"hold_analysis","from_day":"2026-12-27","to_day":"2026-12-31","table":null,"scheduled":false}
01a2cc8b-6b8d-863c-a5a4-7c259e896a85	169	report.done	2026-12-31 14:40:20.368629+00	\N	{"id":"01a2cc8b-6b8d-7f7e-86bd-b09c179fd02f","kind":"exceptions","from_day":"2026-12-27","to_day":"2026-12-31","table":null,"scheduled":false}
01a2cc8b-6ae1-8ac7-9044-fce7d079c73c	170	report.done	2026-12-31 14:40:21.033086+00	\N	{"id":"01a2cc8b-6ae1-70e4-86b5-a06b2ee0d711","kind":"reconciliation","from_day":"2026-12-27","to_day":"2026-12-31","table":null,"scheduled":false}
\.

COPY public.audit_delivery (id, created_at, status, attempts, failures, next_attempt_at, last_attempt_at, last_status, last_error, event_id, webhook_id) FROM stdin;
\.

COPY public.audit_gathered (journal, through) FROM stdin;
2	8
9	26
6	6
7	17
5	28
3	17
1	115
4	11
0	100
\.

COPY public.audit_keptlead (finding_id, lead) FROM stdin;
01a2cc8a-1049-74c9-ace1-304a834efdf0	{"code":"factory_order","detail":"8 cards in a row came in the order of a new pack.","sample":8,"chance":1.2995751911478745e-10,"player":null,"dealer":null,"points":[{"round":"01a2cc89-debf-76ad-b0f9-0b42dbf82093","text":"The run begins in this round."}],"cards":["2S","3S","4S","5S","6S","7S","8S","9S"]}
\.

COPY public.audit_keptodds (ruleset_id, asked_at, result) FROM stdin;
8	2026-12-31 14:38:34.35166+00	{"house_edge_percent":0.4025,"side_bets":{"perfect_pairs":{"house_edge_percent":6.1093,"variance":15.1377},"21+3":{"house_edge_percent":-18.7485,"variance":18.6228},"lucky_ladies":{"house_edge_percent":24.7089,"variance":24.6389},"match_the_dealer":{"house_edge_percent":4.0618,"variance":6.9145},"royal_match":{"house_edge_percent":6.6658,"variance":4.1319},"buster":{"house_edge_percent":8.2462,"variance":3.3519}},"strategy":{"hard 5":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 6":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 7":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 8":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 9":{"2":"hit","3":"double","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 10":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"hard 11":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"double","A":"hit"},"hard 12":{"2":"hit","3":"hit","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 13":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 14":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 15":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 16":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 17":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 13":{"2":"hit","3":"hit","4":"hit","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 14":{"2":"hit","3":"hit","4":"hit","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 15":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 16":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 17":{"2":"hit","3":"double","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 18":{"2":"stand","3":"double","4":"double","5":"double","6":"double","7":"stand","8":"stand","9":"hit","10":"hit","A":"hit"},"soft 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 20":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair 2":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 3":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 4":{"2":"hit","3":"hit","4":"hit","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 5":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"pair 6":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 7":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 8":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"},"pair 9":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"stand","8":"split","9":"split","10":"stand","A":"stand"},"pair 10":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair A":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"}},"warnings":["The side bet 21+3 favours the player, by 18.75%."]}
9	2026-12-31 14:38:42.550904+00	{"house_edge_percent":0.9119,"side_bets":{},"strategy":{"hard 5":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 6":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 7":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 8":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 9":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 10":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 11":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"double","A":"hit"},"hard 12":{"2":"hit","3":"hit","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 13":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 14":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"surrender","A":"hit"},"hard 15":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"surrender","A":"hit"},"hard 16":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"surrender","10":"surrender","A":"hit"},"hard 17":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 13":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 14":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 15":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 16":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 17":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"hit","10":"hit","A":"hit"},"soft 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 20":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair 2":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 3":{"2":"hit","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 4":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 5":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 6":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 7":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"surrender","A":"hit"},"pair 8":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"surrender","A":"hit"},"pair 9":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"stand","8":"split","9":"split","10":"stand","A":"stand"},"pair 10":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair A":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"}},"warnings":[]}
2	2026-12-31 14:38:44.120621+00	{"house_edge_percent":-0.0312,"side_bets":{},"strategy":{"hard 5":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 6":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 7":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 8":{"2":"hit","3":"hit","4":"hit","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 9":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 10":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"hard 11":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"double","A":"double"},"hard 12":{"2":"hit","3":"hit","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 13":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 14":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 15":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"surrender"},"hard 16":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"surrender","A":"surrender"},"hard 17":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"surrender"},"hard 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 13":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 14":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 15":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 16":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 17":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 18":{"2":"stand","3":"double","4":"double","5":"double","6":"double","7":"stand","8":"stand","9":"hit","10":"hit","A":"hit"},"soft 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"double","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 20":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair 2":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 3":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"hit","10":"hit","A":"hit"},"pair 4":{"2":"hit","3":"hit","4":"split","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 5":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"pair 6":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 7":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"hit","10":"surrender","A":"surrender"},"pair 8":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"},"pair 9":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"stand","8":"split","9":"split","10":"stand","A":"split"},"pair 10":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair A":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"}},"warnings":["The game favours the player, by 0.03%."]}
6	2026-12-31 14:38:45.653054+00	{"house_edge_percent":-0.1843,"side_bets":{},"strategy":{"hard 5":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 6":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 7":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 8":{"2":"hit","3":"hit","4":"hit","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 9":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 10":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"hard 11":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"double","A":"double"},"hard 12":{"2":"hit","3":"hit","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 13":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 14":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 15":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 16":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 17":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 13":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 14":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 15":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 16":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 17":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 18":{"2":"stand","3":"double","4":"double","5":"double","6":"double","7":"stand","8":"stand","9":"hit","10":"hit","A":"stand"},"soft 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"double","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 20":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair 2":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 3":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"hit","10":"hit","A":"hit"},"pair 4":{"2":"hit","3":"hit","4":"split","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 5":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"pair 6":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 7":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"hit","10":"stand","A":"hit"},"pair 8":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"},"pair 9":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"stand","8":"split","9":"split","10":"stand","A":"stand"},"pair 10":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair A":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"}},"warnings":["The game favours the player, by 0.18%."]}
4	2026-12-31 14:38:49.590767+00	{"house_edge_percent":0.7593,"side_bets":{},"strategy":{"hard 5":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 6":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 7":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 8":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 9":{"hard 4":"hit","hard 5":"double","hard 6":"double","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"double","hard 13":"double","hard 14":"double","hard 15":"double","hard 16":"double","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 10":{"hard 4":"double","hard 5":"double","hard 6":"double","hard 7":"double","hard 8":"double","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"double","hard 13":"double","hard 14":"double","hard 15":"double","hard 16":"double","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"double","soft 15":"double","soft 16":"double","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 11":{"hard 4":"double","hard 5":"double","hard 6":"double","hard 7":"double","hard 8":"double","hard 9":"double","hard 10":"hit","hard 11":"hit","hard 12":"double","hard 13":"double","hard 14":"double","hard 15":"double","hard 16":"double","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"double","soft 14":"double","soft 15":"double","soft 16":"double","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 12":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"stand","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 13":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 14":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"stand","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 15":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"stand","hard 11":"stand","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 16":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"hit","hard 8":"stand","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 17":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"stand","hard 8":"stand","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 18":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"stand","hard 8":"stand","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"stand","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"stand","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"hard 19":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"stand","hard 8":"stand","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"stand","hard 18":"stand","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"stand","soft 18":"stand","soft 19":"hit","soft 20":"hit"},"soft 13":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"soft 14":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"soft 15":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"soft 16":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"soft 17":{"hard 4":"hit","hard 5":"hit","hard 6":"hit","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"hit","hard 13":"hit","hard 14":"hit","hard 15":"hit","hard 16":"hit","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"soft 18":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"stand","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"hit","hard 16":"hit","hard 17":"stand","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"stand","soft 16":"hit","soft 17":"stand","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"soft 19":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"stand","hard 8":"stand","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"stand","hard 18":"stand","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"stand","soft 18":"stand","soft 19":"hit","soft 20":"hit"},"soft 20":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"stand","hard 8":"stand","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"stand","hard 13":"stand","hard 14":"stand","hard 15":"stand","hard 16":"stand","hard 17":"stand","hard 18":"stand","hard 19":"stand","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"stand","soft 18":"stand","soft 19":"stand","soft 20":"hit"},"pair 2":{"hard 4":"split","hard 5":"split","hard 6":"split","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"split","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"split","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"split","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"pair 3":{"hard 4":"split","hard 5":"split","hard 6":"split","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"split","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"split","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"split","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"pair 4":{"hard 4":"hit","hard 5":"hit","hard 6":"split","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"split","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"hit","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"pair 5":{"hard 4":"double","hard 5":"double","hard 6":"double","hard 7":"double","hard 8":"double","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"double","hard 13":"double","hard 14":"double","hard 15":"double","hard 16":"double","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"double","soft 15":"double","soft 16":"double","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"pair 6":{"hard 4":"split","hard 5":"split","hard 6":"split","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"hit","hard 11":"hit","hard 12":"split","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"split","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"hit","soft 13":"hit","soft 14":"hit","soft 15":"hit","soft 16":"stand","soft 17":"split","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"pair 7":{"hard 4":"split","hard 5":"split","hard 6":"split","hard 7":"hit","hard 8":"hit","hard 9":"hit","hard 10":"stand","hard 11":"stand","hard 12":"split","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"split","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"split","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"pair 8":{"hard 4":"split","hard 5":"split","hard 6":"split","hard 7":"split","hard 8":"split","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"split","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"split","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"split","soft 15":"split","soft 16":"split","soft 17":"split","soft 18":"hit","soft 19":"hit","soft 20":"hit"},"pair 9":{"hard 4":"split","hard 5":"split","hard 6":"split","hard 7":"stand","hard 8":"split","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"split","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"stand","hard 18":"split","hard 19":"hit","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"split","soft 17":"stand","soft 18":"split","soft 19":"hit","soft 20":"hit"},"pair 10":{"hard 4":"stand","hard 5":"stand","hard 6":"stand","hard 7":"stand","hard 8":"stand","hard 9":"stand","hard 10":"stand","hard 11":"stand","hard 12":"stand","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"stand","hard 18":"stand","hard 19":"stand","hard 20":"hit","soft 12":"stand","soft 13":"stand","soft 14":"stand","soft 15":"stand","soft 16":"stand","soft 17":"stand","soft 18":"stand","soft 19":"stand","soft 20":"hit"},"pair A":{"hard 4":"split","hard 5":"split","hard 6":"split","hard 7":"split","hard 8":"split","hard 9":"split","hard 10":"split","hard 11":"hit","hard 12":"split","hard 13":"split","hard 14":"split","hard 15":"split","hard 16":"split","hard 17":"hit","hard 18":"hit","hard 19":"hit","hard 20":"hit","soft 12":"split","soft 13":"split","soft 14":"split","soft 15":"split","soft 16":"split","soft 17":"hit","soft 18":"hit","soft 19":"hit","soft 20":"hit"}},"warnings":[]}
5	2026-12-31 14:38:53.424551+00	{"house_edge_percent":0.344,"side_bets":{},"strategy":{"hard 5":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 6":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 7":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 8":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 9":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 10":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"hit","10":"hit","A":"hit"},"hard 11":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"double","A":"double"},"hard 12":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 13":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 14":{"2":"hit","3":"hit","4":"hit","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 15":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 16":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 17":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"surrender"},"hard 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 13":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 14":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 15":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 16":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 17":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 18":{"2":"stand","3":"stand","4":"double","5":"double","6":"double","7":"stand","8":"stand","9":"hit","10":"hit","A":"hit"},"soft 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 20":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair 2":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"hit","10":"hit","A":"hit"},"pair 3":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"hit","10":"hit","A":"hit"},"pair 4":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 5":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"hit","10":"hit","A":"hit"},"pair 6":{"2":"hit","3":"hit","4":"split","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 7":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 8":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"},"pair 9":{"2":"stand","3":"split","4":"split","5":"split","6":"split","7":"stand","8":"split","9":"split","10":"stand","A":"stand"},"pair 10":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair A":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"split"}},"warnings":[]}
3	2026-12-31 14:38:54.550244+00	{"house_edge_percent":0.6612,"side_bets":{},"strategy":{"hard 5":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 6":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 7":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 8":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 9":{"2":"hit","3":"double","4":"double","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 10":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"hard 11":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"hard 12":{"2":"hit","3":"hit","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 13":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 14":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 15":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 16":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 17":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 13":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 14":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 15":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 16":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 17":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"hit","10":"hit","A":"hit"},"soft 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 20":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair 2":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 3":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 4":{"2":"hit","3":"hit","4":"hit","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 5":{"2":"double","3":"double","4":"double","5":"double","6":"double","7":"double","8":"double","9":"double","10":"hit","A":"hit"},"pair 6":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 7":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"hit","9":"hit","10":"hit","A":"hit"},"pair 8":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"hit","A":"hit"},"pair 9":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"stand","8":"split","9":"split","10":"stand","A":"stand"},"pair 10":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair A":{"2":"split","3":"split","4":"split","5":"split","6":"split","7":"split","8":"split","9":"split","10":"split","A":"hit"}},"warnings":[]}
7	2026-12-31 14:38:58.59078+00	{"house_edge_percent":1.014,"side_bets":{},"strategy":{"hard 5":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 6":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 7":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 8":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 9":{"2":"free_double","3":"free_double","4":"free_double","5":"free_double","6":"free_double","7":"free_double","8":"free_double","9":"free_double","10":"free_double","A":"free_double"},"hard 10":{"2":"free_double","3":"free_double","4":"free_double","5":"free_double","6":"free_double","7":"free_double","8":"free_double","9":"free_double","10":"free_double","A":"free_double"},"hard 11":{"2":"free_double","3":"free_double","4":"free_double","5":"free_double","6":"free_double","7":"free_double","8":"free_double","9":"free_double","10":"free_double","A":"free_double"},"hard 12":{"2":"hit","3":"hit","4":"hit","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 13":{"2":"hit","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 14":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 15":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 16":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 17":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 13":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 14":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 15":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 16":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 17":{"2":"hit","3":"hit","4":"hit","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 18":{"2":"stand","3":"stand","4":"stand","5":"double","6":"double","7":"stand","8":"stand","9":"hit","10":"hit","A":"hit"},"soft 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 20":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair 2":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 3":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 4":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 5":{"2":"free_double","3":"free_double","4":"free_double","5":"free_double","6":"free_double","7":"free_double","8":"free_double","9":"free_double","10":"free_double","A":"free_double"},"pair 6":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 7":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 8":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 9":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 10":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair A":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"}},"warnings":[],"free_hand_strategy":{"hard 5":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 6":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 7":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 8":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 9":{"2":"free_double","3":"free_double","4":"free_double","5":"free_double","6":"free_double","7":"free_double","8":"free_double","9":"free_double","10":"free_double","A":"free_double"},"hard 10":{"2":"free_double","3":"free_double","4":"free_double","5":"free_double","6":"free_double","7":"free_double","8":"free_double","9":"free_double","10":"free_double","A":"free_double"},"hard 11":{"2":"free_double","3":"free_double","4":"free_double","5":"free_double","6":"free_double","7":"free_double","8":"free_double","9":"free_double","10":"free_double","A":"free_double"},"hard 12":{"2":"hit","3":"hit","4":"hit","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 13":{"2":"hit","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 14":{"2":"hit","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 15":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 16":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 17":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"stand","A":"hit"},"hard 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 13":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 14":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 15":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 16":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 17":{"2":"hit","3":"hit","4":"hit","5":"double","6":"double","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 18":{"2":"hit","3":"hit","4":"double","5":"double","6":"double","7":"stand","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 19":{"2":"stand","3":"stand","4":"stand","5":"double","6":"double","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 20":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"double","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair 2":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 3":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 4":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 5":{"2":"free_double","3":"free_double","4":"free_double","5":"free_double","6":"free_double","7":"free_double","8":"free_double","9":"free_double","10":"free_double","A":"free_double"},"pair 6":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 7":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 8":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 9":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair A":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"}}}
10	2026-12-31 14:39:02.86567+00	{"house_edge_percent":1.0247,"side_bets":{"buster":{"house_edge_percent":6.2143,"variance":3.7501}},"strategy":{"hard 5":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 6":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 7":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 8":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 9":{"2":"free_double","3":"free_double","4":"free_double","5":"free_double","6":"free_double","7":"free_double","8":"free_double","9":"free_double","10":"free_double","A":"free_double"},"hard 10":{"2":"free_double","3":"free_double","4":"free_double","5":"free_double","6":"free_double","7":"free_double","8":"free_double","9":"free_double","10":"free_double","A":"free_double"},"hard 11":{"2":"free_double","3":"free_double","4":"free_double","5":"free_double","6":"free_double","7":"free_double","8":"free_double","9":"free_double","10":"free_double","A":"free_double"},"hard 12":{"2":"hit","3":"hit","4":"hit","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 13":{"2":"hit","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 14":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 15":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 16":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 17":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 13":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 14":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 15":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 16":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 17":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"hit","10":"hit","A":"hit"},"soft 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 20":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair 2":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 3":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 4":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 5":{"2":"free_double","3":"free_double","4":"free_double","5":"free_double","6":"free_double","7":"free_double","8":"free_double","9":"free_double","10":"free_double","A":"free_double"},"pair 6":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 7":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 8":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 9":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 10":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair A":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"}},"warnings":[],"free_hand_strategy":{"hard 5":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 6":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 7":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 8":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 9":{"2":"free_double","3":"free_double","4":"free_double","5":"free_double","6":"free_double","7":"free_double","8":"free_double","9":"free_double","10":"free_double","A":"free_double"},"hard 10":{"2":"free_double","3":"free_double","4":"free_double","5":"free_double","6":"free_double","7":"free_double","8":"free_double","9":"free_double","10":"free_double","A":"free_double"},"hard 11":{"2":"free_double","3":"free_double","4":"free_double","5":"free_double","6":"free_double","7":"free_double","8":"free_double","9":"free_double","10":"free_double","A":"free_double"},"hard 12":{"2":"hit","3":"hit","4":"hit","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 13":{"2":"hit","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 14":{"2":"hit","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 15":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 16":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"hard 17":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"hit","8":"hit","9":"hit","10":"stand","A":"hit"},"hard 18":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"hard 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 13":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 14":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 15":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 16":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 17":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"hit","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 18":{"2":"hit","3":"hit","4":"hit","5":"hit","6":"hit","7":"stand","8":"hit","9":"hit","10":"hit","A":"hit"},"soft 19":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"stand","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"soft 20":{"2":"stand","3":"stand","4":"stand","5":"stand","6":"double","7":"stand","8":"stand","9":"stand","10":"stand","A":"stand"},"pair 2":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 3":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 4":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 5":{"2":"free_double","3":"free_double","4":"free_double","5":"free_double","6":"free_double","7":"free_double","8":"free_double","9":"free_double","10":"free_double","A":"free_double"},"pair 6":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 7":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 8":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair 9":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"},"pair A":{"2":"free_split","3":"free_split","4":"free_split","5":"free_split","6":"free_split","7":"free_split","8":"free_split","9":"free_split","10":"free_split","A":"free_split"}}}
\.

COPY public.audit_keptwatch (subject, state) FROM stdin;
["card_counting","Patron 01a2cc89-bfea-7908-9501-a52f841bff88"]	{"strength":0.672256851199179,"looks":1,"sample":5,"points":[{"round":"01a2cc89-d498-7c69-90a9-a392b5e5122c","x":0.0,"y":25.0},{"round":"01a2cc89-d63f-7449-8a6b-f49dd1eb0511","x":-0.17,"y":10.0},{"round":"01a2cc89-d662-7059-8a1f-52b9212e71d9","x":-0.17,"y":10.0},{"round":"01a2cc89-d678-7733-bea1-ae9e17111b22","x":-0.53,"y":10.0},{"round":"01a2cc89-d683-7148-adc9-eea6d360963d","x":-1.08,"y":10.0}]}
["one_way_mispays","p-5","D-200","over"]	{"strength":0.06250000000000006,"looks":1,"sample":1,"points":[{"round":"01a2cc89-d63f-7449-8a6b-f49dd1eb0511","text":"Seat 1, rider 1 was underpaid 20.00."}]}
["one_way_mispays","p-5","D-200","under"]	{"strength":0.95,"looks":1,"sample":1,"points":[{"round":"01a2cc89-d63f-7449-8a6b-f49dd1eb0511","text":"Seat 1, rider 1 was underpaid 20.00."}]}
["short_shoe","BJ01"]	{"strength":0.19995880570929553,"looks":1,"sample":1,"points":[{"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","text":"31 tens and aces in 72 cards, where 28 are to be expected."}]}
["short_shoe","BJ02"]	{"strength":0.44936552192891854,"looks":1,"sample":1,"points":[{"shoe":"01a2cc89-d9b7-701e-9aa7-e06611143b79","text":"2 tens and aces in 4 cards, where 2 are to be expected."}]}
["short_shoe","BJ03"]	{"strength":0.6903360155412387,"looks":2,"sample":2,"points":[{"shoe":"01a2cc89-da0b-794f-870e-b5e5dc24b73f","text":"2 tens and aces in 5 cards, where 2 are to be expected."},{"shoe":"01a2cc89-da25-74f9-9489-b909fce2cc34","text":"5 tens and aces in 15 cards, where 6 are to be expected."}]}
["short_shoe","BJ04"]	{"strength":0.45044115785835037,"looks":1,"sample":1,"points":[{"shoe":"01a2cc89-da8d-7bfb-b84a-312f199b4733","text":"2 tens and aces in 4 cards, where 2 are to be expected."}]}
["short_shoe","BJ06"]	{"strength":0.3969659426760114,"looks":1,"sample":1,"points":[{"shoe":"01a2cc89-db53-7559-aa78-4cbe4bd12121","text":"4 tens and aces in 8 cards, where 3 are to be expected."}]}
["short_shoe","BJ07"]	{"strength":0.6818792534043302,"looks":2,"sample":2,"points":[{"shoe":"01a2cc89-db99-70eb-948f-4426884254fb","text":"9 tens and aces in 26 cards, where 10 are to be expected."},{"shoe":"01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06","text":"4 tens and aces in 11 cards, where 4 are to be expected."}]}
["short_shoe","READ"]	{"strength":0.7207700638663038,"looks":1,"sample":1,"points":[{"shoe":"01a2cc89-dc4f-7d30-9278-dc0b19bc8493","text":"1 tens and aces in 8 cards, where 3 are to be expected."}]}
["short_shoe","BJ05"]	{"strength":1.2893797176232773,"looks":2,"sample":2,"points":[{"shoe":"01a2cc89-daf0-742d-b9f6-06a8b718d42d","text":"2 tens and aces in 10 cards, where 3 are to be expected."},{"shoe":"01a2cc89-deb8-7005-bc5e-b3ed90db90bd","text":"0 tens and aces in 8 cards, where 3 are to be expected."}]}
\.

COPY public.audit_movein (id, kind, at, by, result) FROM stdin;
01a2cc89-aabf-7bff-84f2-01bfaf0187f5	staff	2026-12-31 14:38:23.956175+00	admin	{"added":1,"already_there":0,"rows":[{"row":2,"outcome":"added","subject":"newcomer","note":null,"read_as":null}],"ignored_columns":[],"skipped_rows":[]}
\.

COPY public.audit_rated (table_id, through) FROM stdin;
9	26
2	8
6	6
5	28
3	17
1	115
7	17
4	11
\.

COPY public.audit_rating (id, gaming_day, player, rounds, seconds, bets, result, theoretical, departures, departures_cost, shoe_id, shift_id, inferred_rounds, assumed_rounds) FROM stdin;
1	2026-12-29	P-5	1	60	2000	-1500	-4	0	0	01a2cc89-db53-7559-aa78-4cbe4bd12121	01a2cc89-db43-7395-852d-abf3b2e37aa4	0	0
2	2026-12-31	P-3	1	60	1000	1000	3	0	0	01a2cc89-deb8-7005-bc5e-b3ed90db90bd	01a2cc89-de82-7469-9db8-f624d9fdfef0	0	0
3	2026-12-27	P-1	5	0	6500	102250	181	0	0	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	0	0
4	2026-12-27	P-5	4	0	8000	8000	32	0	0	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	0	0
5	2026-12-27	Zoë	1	60	2500	2500	10	0	0	\N	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	0	0
6	2026-12-27	P-5	1	60	1000	0	4	0	0	\N	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	0	0
7	2026-12-27	P-2	1	60	125000	125000	503	0	0	\N	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	0	0
8	2026-12-29	P-5	1	0	2000	0	20	0	0	01a2cc89-db99-70eb-948f-4426884254fb	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	0	0
\.

COPY public.audit_refusal (id, at, account, badge, role, request, "table", code, detail, pointer, body, body_length, body_sha256) FROM stdin;
01a2cc89-defc-78e7-855a-6e2c35614b3d	2026-12-31 14:38:37.308377+00	shoe	B-shoe	device	POST /api/v1/tables/BJ05/rounds	BJ05	cannot_follow	These events cannot be followed, and to say where could give a secret card away. Read the round, and send them one at a time.	/events	{"bets": [{"seat": 1, "amount": "10"}], "events": [{"type": "shuffle"}, {"type": "card", "card": "9H"}, {"type": "card", "card": "AS"}, {"type": "card", "card": "8C"}, {"type": "even_money", "seat": 1}]}	203	1c3eead118ebb324a987ff2ea58b17076cbc3d9cd435b4f2dffe86cc72f47bae
01a2cc89-df7c-7712-9b9a-d848b76fb9c1	2026-12-31 14:38:37.436304+00	cage	B-cage	cage	POST /api/v1/tables/BJ01/buy-ins	BJ01	forbidden	The role cage may not run shifts: openers, closers, dealers, buy-ins, fills, credits and imports. That takes: pit.	\N	{"amount": "10"}	16	f26deffba8e46ed7f63b0533c85198c0eb05fa30e5ab75ae99c492b1721db6e9
\.

COPY public.audit_report (id, kind, from_day, to_day, "table", account, scheduled, requested_by, requested_at, status, stirred_at, parts_total, parts_done, finished_at, result, error, other_parameters, cancelled_by, counts, occasion, run, announced) FROM stdin;
01a2cc89-dbbc-723e-a318-90eccef726e9	reconciliation	2026-12-27	2026-12-27	\N	\N	t	(system)	2026-12-31 14:38:36.473631+00	done	2026-12-31 14:38:37.063998+00	3	3	2026-12-31 14:38:37.068744+00	{"kind":"reconciliation","status":"counted","rounds":21,"payouts":{"total":32,"observed":9},"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","buy_ins":"11400.00","drop":"11300.00","coverage":"partial","win":{"due":"-7251.00","rulings":"-40.00","paid":"-8991.00","unrecorded":"7641.00","counted":"-1450.00","uncertain":"0.00"},"variance":{"payouts":"-1740.00","tray":null,"drop":"-100.00"},"coupons":"15.00","coupons_counted":"5.00","coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"gaming_day":"2026-12-27","from_day":"2026-12-27","to_day":"2026-12-27","standing":"signed_off","signed_off":[{"gaming_day":"2026-12-27","by":"auditor","at":"2026-12-31T14:38:35.574947Z"}],"replayed":26,"shifts":[{"status":"counted","rounds":20,"payouts":{"total":29,"observed":6},"opener":"10050.00","fills":"12500.00","credits":"0.00","closer":"11100.00","buy_ins":"11400.00","drop":"11300.00","coverage":"partial","win":{"due":"-7216.00","rulings":"-40.00","paid":"-7716.00","unrecorded":"7666.00","counted":"-150.00","uncertain":"0.00"},"variance":{"payouts":"-500.00","tray":null,"drop":"-100.00"},"coupons":"15.00","coupons_counted":"5.00","coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","table":"BJ01","gaming_day":"2026-12-27","opened_at":"2026-12-27T15:00:00Z","closed_at":"2026-12-27T23:00:00Z","standing":"signed_off","replayed":25,"discrepancies":[],"make_goods":[{"id":"01a2cc89-d556-7551-abff-28de50e3da4c","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","at":"2026-12-27T19:00:00Z","by":"pit","amount":"5.00","player":null,"finding":"01a2cc89-d53d-7f68-a173-e4d354d9c7c3","round":"01a2cc89-d53d-7a35-8539-c24ba284f692","round_table":"BJ01","number":12,"seat":1,"rider":null,"reversed":true,"guesses":[]},{"id":"01a2cc89-d586-75ac-b41a-13a4ef21f67d","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","at":"2026-12-27T19:00:00Z","by":"pit","amount":"5.00","player":null,"finding":"01a2cc89-d53d-7f68-a173-e4d354d9c7c3","round":"01a2cc89-d53d-7a35-8539-c24ba284f692","round_table":"BJ01","number":12,"seat":1,"rider":null,"reversed":false,"guesses":[]},{"id":"01a2cc89-d654-77a4-bf89-bb122650b38d","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","at":"2026-12-27T21:00:00Z","by":"pit","amount":"20.00","player":"P-5","finding":"01a2cc89-d63f-7df6-9acf-35f78b403457","round":"01a2cc89-d63f-7449-8a6b-f49dd1eb0511","round_table":"BJ01","number":20,"seat":1,"rider":1,"reversed":false,"guesses":[]}]},{"status":"counted","rounds":1,"payouts":{"total":3,"observed":3},"opener":"11100.00","fills":"0.00","credits":"0.00","closer":"9800.00","buy_ins":"0.00","drop":"0.00","coverage":"partial","win":{"due":"-35.00","rulings":"0.00","paid":"-1275.00","unrecorded":"-25.00","counted":"-1300.00","uncertain":"0.00"},"variance":{"payouts":"-1240.00","tray":null,"drop":"0.00"},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","table":"BJ01","gaming_day":"2026-12-27","opened_at":"2026-12-27T23:00:00Z","closed_at":"2026-12-28T04:00:00Z","standing":"signed_off","replayed":1,"discrepancies":[],"make_goods":[]}],"corrections":[],"cage_corrections":[],"findings":[{"id":"01a2cc89-c2c1-7c57-b7ce-7e8a116c9edf","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"tray_below_zero","amount":"950.00","status":"open","dealer":"D-114","player":null,"detail":"The books put the tray at -950.00. Is a fill missing?","rider":null,"guesses":[]},{"id":"01a2cc89-d49c-7f1b-8ead-5591555f69c2","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49c-78f1-a65b-0a70908b8c1c","number":4,"seat":1,"code":"bet_out_of_limits","amount":"6000.00","status":"open","dealer":"D-114","player":null,"detail":"Seat 1 bet 6000.00, above the table's maximum of 5000.00.","rider":null,"guesses":[]},{"id":"01a2cc89-d49d-7118-a447-388157520fa8","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49c-78f1-a65b-0a70908b8c1c","number":4,"seat":1,"code":"overpaid","amount":"500.00","status":"open","dealer":"D-114","player":null,"detail":"Seat 1 was settled as a win of 6500.00, but it was due a win of 6000.00.","rider":null,"guesses":[]},{"id":"01a2cc89-d49d-77f5-b77b-847703c50573","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49d-745d-a923-4c3a6c17562c","number":5,"seat":1,"code":"rule_breach","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"Seat 1 surrendered, which is not on offer (event 4).","rider":null,"guesses":[]},{"id":"01a2cc89-d49d-7ee0-b51f-21571e49ceb6","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49d-7b12-ac1e-d4025a075789","number":6,"seat":null,"code":"dealer_stood_early","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The dealer stood on 16 and had to draw. The round is settled as the cards lie.","rider":null,"guesses":[]},{"id":"01a2cc89-d49e-75ca-b4da-305e86730b0b","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49e-7258-920c-f45f51bce39c","number":7,"seat":null,"code":"dealer_overdrew","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The dealer had to stand, so the card of event 5 is not counted.","rider":null,"guesses":[]},{"id":"01a2cc89-d49e-7e92-a375-0bc8f6dba644","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49e-7a43-842f-f6a605415554","number":8,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The round was voided: misdeal","rider":null,"guesses":[]},{"id":"01a2cc89-d49f-765d-88b2-20945fb35459","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49f-71aa-8cca-2d23e5064d14","number":9,"seat":null,"code":"missed_natural","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"A player drew although the dealer's first two cards made a natural.","rider":null,"guesses":[]},{"id":"01a2cc89-d49f-7eef-aedb-777e073a8999","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49f-7a98-b644-1ef7b27e70f3","number":10,"seat":null,"code":"hole_card_not_shown","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The round was settled without the hole card being shown.","rider":null,"guesses":[]},{"id":"01a2cc89-d4a0-744c-b321-8694bca45b99","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d4a0-71bf-8113-13e2d6374a39","number":11,"seat":null,"code":"dealt_out_of_order","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The card of event 0 went to the dealer out of the order of the deal.","rider":null,"guesses":[]},{"id":"01a2cc89-d53d-7f68-a173-e4d354d9c7c3","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d53d-7a35-8539-c24ba284f692","number":12,"seat":1,"code":"underpaid","amount":"5.00","status":"open","dealer":"D-200","player":null,"detail":"Seat 1 was settled as a win of 15.00, but it was due a win of 20.00.","rider":null,"guesses":[]},{"id":"01a2cc89-d5a5-7aab-bc66-f41e4bd03fd9","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d598-71d6-9b9b-741c8bd89679","number":13,"seat":1,"code":"ruling","amount":"10.00","status":"open","dealer":"D-200","player":null,"detail":"Seat 1 was ruled due 10.00 (event 6): card exposed","rider":null,"guesses":[]},{"id":"01a2cc89-d5be-7beb-9d6d-b546614dde0e","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d5ae-797d-b256-5f7fe4c4e810","number":14,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The round was voided: misdeal","rider":null,"guesses":[]},{"id":"01a2cc89-d5d3-7112-85d8-a51e137d2297","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d5c5-7b9f-8a88-73b9a4695b54","number":15,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The round was voided: a card was misread","rider":null,"guesses":[]},{"id":"01a2cc89-d5f5-7196-9cc8-9b90d73dfcf5","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d5e7-7cf4-a421-9a97f8afa58c","number":17,"seat":1,"code":"bet_changed","amount":"5.00","status":"open","dealer":"D-200","player":null,"detail":"Seat 1 changed its bet from 10.00 to 15.00 after the first card (event 7). It is settled on what it had bet at the first card.","rider":null,"guesses":[]},{"id":"01a2cc89-d5fd-74aa-a647-e34be8f3f44f","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d5fc-7b4e-a7a7-24f010e84d57","number":18,"seat":null,"code":"hole_card_exposed","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The undo of event 7 went back to before the hole card was shown.","rider":null,"guesses":[]},{"id":"01a2cc89-d627-72f5-b7ca-c5629eb4f4f8","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d626-7f0e-a189-5b29a951650c","number":19,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The round was voided: misdeal","rider":null,"guesses":[]},{"id":"01a2cc89-d627-77b3-8f42-e7bd34d5842f","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d626-7f0e-a189-5b29a951650c","number":19,"seat":2,"code":"barred_patron","amount":null,"status":"open","dealer":"D-200","player":"P-3","detail":"The patron with card P-3 is barred. They bet at BJ01.","rider":null,"guesses":[]},{"id":"01a2cc89-d63f-7df6-9acf-35f78b403457","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d63f-7449-8a6b-f49dd1eb0511","number":20,"seat":1,"code":"underpaid","amount":"20.00","status":"open","dealer":"D-200","player":"P-5","detail":"Seat 1, rider 1 was settled as a win of 40.00, but it was due a win of 60.00.","rider":1,"guesses":[]},{"id":"01a2cc89-d654-74d0-a772-8a55382b3444","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"unusual_make_good","amount":"20.00","status":"open","dealer":"D-200","player":"P-5","detail":"20.00 was made good for seat 1, rider 1 of round 20 at BJ01. It is above the tray threshold.","rider":null,"guesses":[]},{"id":"01a2cc89-d66d-7b67-86d5-8053efbc5938","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d662-7059-8a1f-52b9212e71d9","number":21,"seat":1,"code":"ruling","amount":"0.00","status":"open","dealer":"D-200","player":"P-5","detail":"Seat 1, rider 1 was ruled due 0.00 (event 7): card exposed","rider":1,"guesses":[]},{"id":"01a2cc89-d694-7f4d-9de4-141d6637eb26","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d68c-751f-bbce-12ba7b1e2fc9","number":24,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The round was voided: misdeal","rider":null,"guesses":[]},{"id":"01a2cc89-d760-715c-9dde-e0376261adb3","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","gaming_day":"2026-12-27","round":"01a2cc89-d75f-7a3c-bf6a-330bca461b10","number":26,"seat":1,"code":"underpaid","amount":"10.00","status":"open","dealer":"D-114","player":"P-5","detail":"Seat 1, rider 1 was settled as a push, but it was due a win of 10.00.","rider":1,"guesses":[]},{"id":"01a2cc89-d760-731d-b9dc-6d08de4c47f4","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","gaming_day":"2026-12-27","round":"01a2cc89-d75f-7a3c-bf6a-330bca461b10","number":26,"seat":4,"code":"overpaid","amount":"1250.00","status":"open","dealer":"D-114","player":"P-2","detail":"Seat 4 was settled as a win of 1250.00, but it was due a push.","rider":null,"guesses":[]},{"id":"01a2cc89-d7cd-764d-8d17-ada2b6013bec","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"count_changed","amount":"11000.00","status":"open","dealer":null,"player":null,"detail":"The box was agreed to hold 11000.00. Its count was reversed: the wrong box","rider":null,"guesses":[]},{"id":"01a2cc89-d7fc-7af4-9804-09a44697840d","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"drop_variance","amount":"100.00","status":"resolved","dealer":null,"player":null,"detail":"The drop is 100.00 short against the buy-ins.","rider":null,"guesses":[]}],"discrepancies":[]}	\N	{}	\N	6	counted	01a2cc89-dbbc-723e-a318-90eccef726e9	t
01a2cc89-dbe8-74c4-ac19-737ce41ca2a6	reconciliation	2026-12-27	2026-12-27	\N	\N	t	(system)	2026-12-31 14:38:36.51855+00	done	2026-12-31 14:38:37.063998+00	3	3	2026-12-31 14:38:37.068744+00	{"kind":"reconciliation","status":"counted","rounds":21,"payouts":{"total":32,"observed":9},"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","buy_ins":"11400.00","drop":"11300.00","coverage":"partial","win":{"due":"-7251.00","rulings":"-40.00","paid":"-8991.00","unrecorded":"7641.00","counted":"-1450.00","uncertain":"0.00"},"variance":{"payouts":"-1740.00","tray":null,"drop":"-100.00"},"coupons":"15.00","coupons_counted":"5.00","coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"gaming_day":"2026-12-27","from_day":"2026-12-27","to_day":"2026-12-27","standing":"signed_off","signed_off":[{"gaming_day":"2026-12-27","by":"auditor","at":"2026-12-31T14:38:35.574947Z"}],"replayed":26,"shifts":[{"status":"counted","rounds":20,"payouts":{"total":29,"observed":6},"opener":"10050.00","fills":"12500.00","credits":"0.00","closer":"11100.00","buy_ins":"11400.00","drop":"11300.00","coverage":"partial","win":{"due":"-7216.00","rulings":"-40.00","paid":"-7716.00","unrecorded":"7666.00","counted":"-150.00","uncertain":"0.00"},"variance":{"payouts":"-500.00","tray":null,"drop":"-100.00"},"coupons":"15.00","coupons_counted":"5.00","coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","table":"BJ01","gaming_day":"2026-12-27","opened_at":"2026-12-27T15:00:00Z","closed_at":"2026-12-27T23:00:00Z","standing":"signed_off","replayed":25,"discrepancies":[],"make_goods":[{"id":"01a2cc89-d556-7551-abff-28de50e3da4c","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","at":"2026-12-27T19:00:00Z","by":"pit","amount":"5.00","player":null,"finding":"01a2cc89-d53d-7f68-a173-e4d354d9c7c3","round":"01a2cc89-d53d-7a35-8539-c24ba284f692","round_table":"BJ01","number":12,"seat":1,"rider":null,"reversed":true,"guesses":[]},{"id":"01a2cc89-d586-75ac-b41a-13a4ef21f67d","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","at":"2026-12-27T19:00:00Z","by":"pit","amount":"5.00","player":null,"finding":"01a2cc89-d53d-7f68-a173-e4d354d9c7c3","round":"01a2cc89-d53d-7a35-8539-c24ba284f692","round_table":"BJ01","number":12,"seat":1,"rider":null,"reversed":false,"guesses":[]},{"id":"01a2cc89-d654-77a4-bf89-bb122650b38d","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","at":"2026-12-27T21:00:00Z","by":"pit","amount":"20.00","player":"P-5","finding":"01a2cc89-d63f-7df6-9acf-35f78b403457","round":"01a2cc89-d63f-7449-8a6b-f49dd1eb0511","round_table":"BJ01","number":20,"seat":1,"rider":1,"reversed":false,"guesses":[]}]},{"status":"counted","rounds":1,"payouts":{"total":3,"observed":3},"opener":"11100.00","fills":"0.00","credits":"0.00","closer":"9800.00","buy_ins":"0.00","drop":"0.00","coverage":"partial","win":{"due":"-35.00","rulings":"0.00","paid":"-1275.00","unrecorded":"-25.00","counted":"-1300.00","uncertain":"0.00"},"variance":{"payouts":"-1240.00","tray":null,"drop":"0.00"},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","table":"BJ01","gaming_day":"2026-12-27","opened_at":"2026-12-27T23:00:00Z","closed_at":"2026-12-28T04:00:00Z","standing":"signed_off","replayed":1,"discrepancies":[],"make_goods":[]}],"corrections":[],"cage_corrections":[],"findings":[{"id":"01a2cc89-c2c1-7c57-b7ce-7e8a116c9edf","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"tray_below_zero","amount":"950.00","status":"open","dealer":"D-114","player":null,"detail":"The books put the tray at -950.00. Is a fill missing?","rider":null,"guesses":[]},{"id":"01a2cc89-d49c-7f1b-8ead-5591555f69c2","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49c-78f1-a65b-0a70908b8c1c","number":4,"seat":1,"code":"bet_out_of_limits","amount":"6000.00","status":"open","dealer":"D-114","player":null,"detail":"Seat 1 bet 6000.00, above the table's maximum of 5000.00.","rider":null,"guesses":[]},{"id":"01a2cc89-d49d-7118-a447-388157520fa8","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49c-78f1-a65b-0a70908b8c1c","number":4,"seat":1,"code":"overpaid","amount":"500.00","status":"open","dealer":"D-114","player":null,"detail":"Seat 1 was settled as a win of 6500.00, but it was due a win of 6000.00.","rider":null,"guesses":[]},{"id":"01a2cc89-d49d-77f5-b77b-847703c50573","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49d-745d-a923-4c3a6c17562c","number":5,"seat":1,"code":"rule_breach","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"Seat 1 surrendered, which is not on offer (event 4).","rider":null,"guesses":[]},{"id":"01a2cc89-d49d-7ee0-b51f-21571e49ceb6","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49d-7b12-ac1e-d4025a075789","number":6,"seat":null,"code":"dealer_stood_early","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The dealer stood on 16 and had to draw. The round is settled as the cards lie.","rider":null,"guesses":[]},{"id":"01a2cc89-d49e-75ca-b4da-305e86730b0b","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49e-7258-920c-f45f51bce39c","number":7,"seat":null,"code":"dealer_overdrew","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The dealer had to stand, so the card of event 5 is not counted.","rider":null,"guesses":[]},{"id":"01a2cc89-d49e-7e92-a375-0bc8f6dba644","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49e-7a43-842f-f6a605415554","number":8,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The round was voided: misdeal","rider":null,"guesses":[]},{"id":"01a2cc89-d49f-765d-88b2-20945fb35459","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49f-71aa-8cca-2d23e5064d14","number":9,"seat":null,"code":"missed_natural","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"A player drew although the dealer's first two cards made a natural.","rider":null,"guesses":[]},{"id":"01a2cc89-d49f-7eef-aedb-777e073a8999","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49f-7a98-b644-1ef7b27e70f3","number":10,"seat":null,"code":"hole_card_not_shown","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The round was settled without the hole card being shown.","rider":null,"guesses":[]},{"id":"01a2cc89-d4a0-744c-b321-8694bca45b99","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d4a0-71bf-8113-13e2d6374a39","number":11,"seat":null,"code":"dealt_out_of_order","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The card of event 0 went to the dealer out of the order of the deal.","rider":null,"guesses":[]},{"id":"01a2cc89-d53d-7f68-a173-e4d354d9c7c3","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d53d-7a35-8539-c24ba284f692","number":12,"seat":1,"code":"underpaid","amount":"5.00","status":"open","dealer":"D-200","player":null,"detail":"Seat 1 was settled as a win of 15.00, but it was due a win of 20.00.","rider":null,"guesses":[]},{"id":"01a2cc89-d5a5-7aab-bc66-f41e4bd03fd9","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d598-71d6-9b9b-741c8bd89679","number":13,"seat":1,"code":"ruling","amount":"10.00","status":"open","dealer":"D-200","player":null,"detail":"Seat 1 was ruled due 10.00 (event 6): card exposed","rider":null,"guesses":[]},{"id":"01a2cc89-d5be-7beb-9d6d-b546614dde0e","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d5ae-797d-b256-5f7fe4c4e810","number":14,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The round was voided: misdeal","rider":null,"guesses":[]},{"id":"01a2cc89-d5d3-7112-85d8-a51e137d2297","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d5c5-7b9f-8a88-73b9a4695b54","number":15,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The round was voided: a card was misread","rider":null,"guesses":[]},{"id":"01a2cc89-d5f5-7196-9cc8-9b90d73dfcf5","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d5e7-7cf4-a421-9a97f8afa58c","number":17,"seat":1,"code":"bet_changed","amount":"5.00","status":"open","dealer":"D-200","player":null,"detail":"Seat 1 changed its bet from 10.00 to 15.00 after the first card (event 7). It is settled on what it had bet at the first card.","rider":null,"guesses":[]},{"id":"01a2cc89-d5fd-74aa-a647-e34be8f3f44f","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d5fc-7b4e-a7a7-24f010e84d57","number":18,"seat":null,"code":"hole_card_exposed","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The undo of event 7 went back to before the hole card was shown.","rider":null,"guesses":[]},{"id":"01a2cc89-d627-72f5-b7ca-c5629eb4f4f8","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d626-7f0e-a189-5b29a951650c","number":19,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The round was voided: misdeal","rider":null,"guesses":[]},{"id":"01a2cc89-d627-77b3-8f42-e7bd34d5842f","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d626-7f0e-a189-5b29a951650c","number":19,"seat":2,"code":"barred_patron","amount":null,"status":"open","dealer":"D-200","player":"P-3","detail":"The patron with card P-3 is barred. They bet at BJ01.","rider":null,"guesses":[]},{"id":"01a2cc89-d63f-7df6-9acf-35f78b403457","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d63f-7449-8a6b-f49dd1eb0511","number":20,"seat":1,"code":"underpaid","amount":"20.00","status":"open","dealer":"D-200","player":"P-5","detail":"Seat 1, rider 1 was settled as a win of 40.00, but it was due a win of 60.00.","rider":1,"guesses":[]},{"id":"01a2cc89-d654-74d0-a772-8a55382b3444","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"unusual_make_good","amount":"20.00","status":"open","dealer":"D-200","player":"P-5","detail":"20.00 was made good for seat 1, rider 1 of round 20 at BJ01. It is above the tray threshold.","rider":null,"guesses":[]},{"id":"01a2cc89-d66d-7b67-86d5-8053efbc5938","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d662-7059-8a1f-52b9212e71d9","number":21,"seat":1,"code":"ruling","amount":"0.00","status":"open","dealer":"D-200","player":"P-5","detail":"Seat 1, rider 1 was ruled due 0.00 (event 7): card exposed","rider":1,"guesses":[]},{"id":"01a2cc89-d694-7f4d-9de4-141d6637eb26","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d68c-751f-bbce-12ba7b1e2fc9","number":24,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The round was voided: misdeal","rider":null,"guesses":[]},{"id":"01a2cc89-d760-715c-9dde-e0376261adb3","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","gaming_day":"2026-12-27","round":"01a2cc89-d75f-7a3c-bf6a-330bca461b10","number":26,"seat":1,"code":"underpaid","amount":"10.00","status":"open","dealer":"D-114","player":"P-5","detail":"Seat 1, rider 1 was settled as a push, but it was due a win of 10.00.","rider":1,"guesses":[]},{"id":"01a2cc89-d760-731d-b9dc-6d08de4c47f4","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","gaming_day":"2026-12-27","round":"01a2cc89-d75f-7a3c-bf6a-330bca461b10","number":26,"seat":4,"code":"overpaid","amount":"1250.00","status":"open","dealer":"D-114","player":"P-2","detail":"Seat 4 was settled as a win of 1250.00, but it was due a push.","rider":null,"guesses":[]},{"id":"01a2cc89-d7cd-764d-8d17-ada2b6013bec","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"count_changed","amount":"11000.00","status":"open","dealer":null,"player":null,"detail":"The box was agreed to hold 11000.00. Its count was reversed: the wrong box","rider":null,"guesses":[]},{"id":"01a2cc89-d7fc-7af4-9804-09a44697840d","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"drop_variance","amount":"100.00","status":"resolved","dealer":null,"player":null,"detail":"The drop is 100.00 short against the buy-ins.","rider":null,"guesses":[]}],"discrepancies":[]}	\N	{}	\N	0	signed_off	01a2cc89-dbbc-723e-a318-90eccef726e9	t
01a2cc8a-14d5-7fbf-94ca-0524f5e9700c	reconciliation	2026-12-29	2026-12-29	\N	\N	f	auditor	2026-12-31 14:38:51.093862+00	done	2026-12-31 14:38:52.179698+00	8	8	2026-12-31 14:38:52.198537+00	{"kind":"reconciliation","status":"closed","rounds":19,"payouts":{"total":23,"observed":1},"opener":"70000.00","fills":"0.00","credits":"0.00","closer":"70000.00","buy_ins":"0.00","drop":null,"coverage":"partial","win":{"due":"73.00","rulings":"0.00","paid":"73.00","unrecorded":"30.00","counted":null,"uncertain":"10.00"},"variance":{"payouts":"0.00","tray":"-103.00","drop":null},"coupons":"20.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":2,"assumed_rounds":1,"tray_within_uncertain":false,"gaming_day":"2026-12-29","from_day":"2026-12-29","to_day":"2026-12-29","standing":"preliminary","signed_off":[],"replayed":20,"shifts":[{"status":"counted","rounds":1,"payouts":{"total":1,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"-10.00","rulings":"0.00","paid":"-10.00","unrecorded":"0.00","counted":"0.00","uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"10.00","drop":"0.00"},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","table":"BJ02","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"counted","replayed":1,"discrepancies":[],"make_goods":[]},{"status":"counted","rounds":4,"payouts":{"total":4,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"25.00","rulings":"0.00","paid":"25.00","unrecorded":"0.00","counted":"0.00","uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"-25.00","drop":"0.00"},"coupons":"10.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","table":"BJ03","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"counted","replayed":4,"discrepancies":[],"make_goods":[]},{"status":"counted","rounds":1,"payouts":{"total":1,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"10.00","rulings":"0.00","paid":"10.00","unrecorded":"0.00","counted":"0.00","uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"-10.00","drop":"0.00"},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","table":"BJ04","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"counted","replayed":1,"discrepancies":[],"make_goods":[]},{"status":"counted","rounds":2,"payouts":{"total":2,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"-20.00","rulings":"0.00","paid":"-20.00","unrecorded":"0.00","counted":"0.00","uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"20.00","drop":"0.00"},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","table":"BJ05","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"counted","replayed":2,"discrepancies":[],"make_goods":[]},{"status":"closed","rounds":2,"payouts":{"total":4,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":null,"coverage":"full","win":{"due":"3.00","rulings":"0.00","paid":"3.00","unrecorded":"0.00","counted":null,"uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"-3.00","drop":null},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-db43-7395-852d-abf3b2e37aa4","table":"BJ06","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"preliminary","replayed":2,"discrepancies":[],"make_goods":[]},{"status":"counted","rounds":7,"payouts":{"total":9,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"95.00","rulings":"0.00","paid":"95.00","unrecorded":"0.00","counted":"0.00","uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"-95.00","drop":"0.00"},"coupons":"10.00","coupons_counted":"20.00","coupon_variance":"10.00","inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","table":"BJ07","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"counted","replayed":7,"discrepancies":[],"make_goods":[]},{"status":"counted","rounds":2,"payouts":{"total":2,"observed":1},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"partial","win":{"due":"-30.00","rulings":"0.00","paid":"-30.00","unrecorded":"30.00","counted":"0.00","uncertain":"10.00"},"variance":{"payouts":"0.00","tray":null,"drop":"0.00"},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":2,"assumed_rounds":1,"tray_within_uncertain":false,"id":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","table":"READ","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T19:00:00Z","standing":"counted","replayed":3,"discrepancies":[],"make_goods":[]}],"corrections":[],"cage_corrections":[],"findings":[{"id":"01a2cc89-d9be-7a6d-88da-d022c3fe7168","table":"BJ02","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","gaming_day":"2026-12-29","round":"01a2cc89-d9be-74a1-b9a9-d08e12fc9428","number":1,"seat":null,"code":"impossible_card","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"The TS dealt at event 2 is one more than the shoe holds.","rider":null,"guesses":[]},{"id":"01a2cc89-d9d5-7088-bdcc-0cdbdff2c61d","table":"BJ02","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"10.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 10.00 over.","rider":null,"guesses":[]},{"id":"01a2cc89-da2e-7a41-9bb4-0514e0fcbefd","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","gaming_day":"2026-12-29","round":"01a2cc89-da2e-7762-8f92-778a72f2a92f","number":4,"seat":1,"code":"rule_breach","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"Seat 1 doubled on a hand other than a hard 11 (event 3).","rider":null,"guesses":[]},{"id":"01a2cc89-da47-7829-8622-0c9a0062750d","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"25.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 25.00 short.","rider":null,"guesses":[]},{"id":"01a2cc89-dab3-71be-b864-0de1aacfd41c","table":"BJ04","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"10.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 10.00 short.","rider":null,"guesses":[]},{"id":"01a2cc89-db17-7085-9b2b-8da5ad04552f","table":"BJ05","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"20.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 20.00 over.","rider":null,"guesses":[]},{"id":"01a2cc89-db61-7b7d-a86b-83c52da2786d","table":"BJ06","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","gaming_day":"2026-12-29","round":"01a2cc89-db61-767f-b818-7819115a224a","number":2,"seat":null,"code":"bank_not_rotated","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"P-9 banked 2 rounds in a row, and the rules allow 1.","rider":null,"guesses":[]},{"id":"01a2cc89-dba9-717b-98d7-54006e7230d4","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dba8-7c59-967c-c7edb6775b6a","number":2,"seat":1,"code":"rule_breach","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"Seat 1 played on with a natural (event 4).","rider":null,"guesses":[]},{"id":"01a2cc89-dbb1-7777-aac8-62906a77c06d","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dbb1-728c-8408-5c271c64a1c5","number":3,"seat":2,"code":"extra_card","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"The card of event 5 went to seat 2, which has no bet. The round is settled without it.","rider":null,"guesses":[]},{"id":"01a2cc89-dbb8-78a7-ac67-09ec44b2196e","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dbb8-7400-ae47-38f45a0c9b87","number":4,"seat":1,"code":"missing_card","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"Seat 1 was owed a card when play moved on (event 5). It is settled as it lies.","rider":null,"guesses":[]},{"id":"01a2cc89-dbbf-73c5-ae40-b3882c6f6b31","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dbbe-7e88-95b7-3eae161df6d2","number":5,"seat":null,"code":"dealt_out_of_order","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"Play began before the dealer had his hole card (event 3).","rider":null,"guesses":[]},{"id":"01a2cc89-dbdd-7574-91f7-2c559e6187a1","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dbdc-7f35-9a6f-10fb805b5ff6","number":6,"seat":1,"code":"bet_out_of_limits","amount":"15.00","status":"open","dealer":"D-300","player":null,"detail":"Seat 1 bet 15.00 on buster, above its opening bet of 10.00.","rider":null,"guesses":[]},{"id":"01a2cc89-dbdd-7fae-a5f5-708846711fff","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dbdd-7afb-be19-afacf128a61d","number":7,"seat":1,"code":"bet_out_of_limits","amount":"50.00","status":"open","dealer":"D-300","player":null,"detail":"Seat 1 bet 50.00 on buster, above the table's maximum of 25.00 for a side bet.","rider":null,"guesses":[]},{"id":"01a2cc89-dbfa-7993-a754-afeca6b805b5","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"95.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 95.00 short.","rider":null,"guesses":[]},{"id":"01a2cc89-dc25-7c48-aa15-68d1733cf741","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"coupon_variance","amount":"10.00","status":"open","dealer":"D-300","player":null,"detail":"The coupons in the box are 10.00 over against those of the rounds.","rider":null,"guesses":[]},{"id":"01a2cc89-dd6b-719c-847b-89ac85f6f683","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"unplaced_card","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"A card is missing before a drawn card: its sequence 8 comes after a gap, as 7 has not come. Check the rounds on either side of it.","rider":null,"guesses":[]},{"id":"01a2cc89-dd80-7aab-bb19-7779f84ddf12","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","gaming_day":"2026-12-29","round":"01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8","number":3,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"The round was voided: The shoe failed to read a card of this round, or the card did not arrive.","rider":null,"guesses":["inferred","assumed"]},{"id":"01a2cc89-dd80-7c93-bb9b-bb41559008b3","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","gaming_day":"2026-12-29","round":"01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8","number":3,"seat":null,"code":"cards_do_not_fit","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"The shoe failed to read a card of this round, or the card did not arrive. The round is void, and its cards are kept. Enter it again as it was played.","rider":null,"guesses":["inferred","assumed"]}],"discrepancies":[{"table":null,"shift":null,"round":null,"number":null,"place":"result","detail":"The table 8 (code \\"OLD\\") differs from the journal: seats is 8 and not 7.","model":"tables_table","row":"8"}]}	\N	{}	\N	0	\N	01a2cc8a-14d5-7fbf-94ca-0524f5e9700c	t
01a2cc8b-6bf9-7040-ab99-6c22ed61e3a2	general_ledger	2026-12-27	2026-12-29	\N	\N	f	auditor	2026-12-31 14:40:18.93699+00	done	2026-12-31 14:40:19.599849+00	1	1	2026-12-31 14:40:19.617304+00	{"kind":"general_ledger","standing":"preliminary","signed_off":[{"gaming_day":"2026-12-27","by":"auditor","at":"2026-12-31T14:38:35.574947Z"}],"days":[{"gaming_day":"2026-12-27","standing":"signed_off","pending":[],"lines":[{"name":"cash","account":"1010","debit":"12699.50","credit":"0.00","memo":"Cash","correction":false},{"name":"markers","account":"1200","debit":"400.00","credit":"0.00","memo":"Markers receivable","correction":false},{"name":"chips_outstanding","account":"2100","debit":"0.00","credit":"14549.50","memo":"Chips outstanding","correction":false},{"name":"win","account":"40-100","debit":"1450.00","credit":"0.00","memo":"Table games win","correction":false}],"debits":"14549.50","credits":"14549.50","win":"-1450.00","corrected":"0.00","tray_variance":"0.00","drop_variance":"-100.00"},{"gaming_day":"2026-12-29","standing":"preliminary","pending":["1 drop box is not counted.","The day is not signed off."],"lines":[{"name":"cash","account":"1010","debit":"150.00","credit":"0.00","memo":"Cash (preliminary)","correction":false},{"name":"checks","account":"1030","debit":"50.00","credit":"0.00","memo":"Checks received (preliminary)","correction":false},{"name":"markers","account":"1200","debit":"0.00","credit":"200.00","memo":"Markers receivable (preliminary)","correction":false},{"name":"chips_outstanding","account":"2100","debit":"103.00","credit":"0.00","memo":"Chips outstanding (preliminary)","correction":false},{"name":"chips_over_short","account":"2110","debit":"0.00","credit":"103.00","memo":"Chips over and short (preliminary)","correction":false},{"name":"win","account":"40-100","debit":"0.00","credit":"3.00","memo":"Table games win (preliminary)","correction":false},{"name":"over_short","account":"6100","debit":"3.00","credit":"0.00","memo":"Over and short (preliminary)","correction":false}],"debits":"306.00","credits":"306.00","win":"3.00","corrected":"0.00","tray_variance":"-100.00","drop_variance":"0.00"}],"faults":[]}	\N	{}	\N	0	\N	01a2cc8b-6bf9-7040-ab99-6c22ed61e3a2	t
01a2cc8b-6b75-79ca-98c4-972729c448ab	master_game	2026-12-27	2026-12-27	BJ01	\N	f	auditor	2026-12-31 14:40:18.805584+00	done	2026-12-31 14:40:19.354217+00	1	1	2026-12-31 14:40:19.368149+00	{"kind":"master_game","standing":"signed_off","signed_off":[{"gaming_day":"2026-12-27","by":"auditor","at":"2026-12-31T14:38:35.574947Z"}],"shifts":[{"table":"BJ01","game":"shoe","gaming_day":"2026-12-27","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","opened_at":"2026-12-27T15:00:00Z","standing":"signed_off","shifts":1,"opener":"10050.00","fills":"12500.00","credits":"0.00","closer":"11100.00","drop":"11300.00","win":"-150.00","hold":-1.3,"corrected":"0.00","estimate":null,"coupons_in_box":"5.00"},{"table":"BJ01","game":"shoe","gaming_day":"2026-12-27","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","opened_at":"2026-12-27T23:00:00Z","standing":"signed_off","shifts":1,"opener":"11100.00","fills":"0.00","credits":"0.00","closer":"9800.00","drop":"0.00","win":"-1300.00","hold":null,"corrected":"0.00","estimate":null,"coupons_in_box":"0.00"}],"days":[],"period":{"from_day":"2026-12-27","to_day":"2026-12-27","tables":[{"table":"BJ01","game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null,"coupons_in_box":"5.00"}],"games":[{"table":null,"game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null,"coupons_in_box":"5.00"}],"total":{"table":null,"game":null,"gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null,"coupons_in_box":"5.00"}},"corrections":[],"with_corrections":{"table":null,"game":null,"gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null,"coupons_in_box":"5.00"},"month_to_date":{"from_day":"2026-12-01","to_day":"2026-12-27","tables":[{"table":"BJ01","game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null,"coupons_in_box":"5.00"}],"games":[{"table":null,"game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null,"coupons_in_box":"5.00"}],"total":{"table":null,"game":null,"gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null,"coupons_in_box":"5.00"}},"year_to_date":{"from_day":"2026-01-01","to_day":"2026-12-27","tables":[{"table":"BJ01","game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null,"coupons_in_box":"5.00"}],"games":[{"table":null,"game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null,"coupons_in_box":"5.00"}],"total":{"table":null,"game":null,"gaming_day":null,"shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null,"coupons_in_box":"5.00"}},"theoretical":[{"table":"BJ01","rounds":21,"theoretical":"159.17","low":"-13682.13","high":"13726.89","due":"-7251.00","slips":3,"theoretical_from_rounds":"32.38","theoretical_from_slips":"126.79","coupon_wins":"10.00"},{"table":null,"rounds":21,"theoretical":"159.17","low":"-13682.13","high":"13726.89","due":"-7251.00","slips":3,"theoretical_from_rounds":"32.38","theoretical_from_slips":"126.79","coupon_wins":"10.00"}]}	\N	{}	\N	0	\N	01a2cc8b-6b75-79ca-98c4-972729c448ab	t
01a2cc8b-6960-74f7-a123-9c4e9c03778f	reconciliation	2026-12-29	2026-12-29	\N	\N	t	(system)	2026-12-31 14:40:18.269044+00	done	2026-12-31 14:40:19.785747+00	8	8	2026-12-31 14:40:19.793176+00	{"kind":"reconciliation","status":"closed","rounds":19,"payouts":{"total":23,"observed":1},"opener":"70000.00","fills":"0.00","credits":"0.00","closer":"70000.00","buy_ins":"0.00","drop":null,"coverage":"partial","win":{"due":"73.00","rulings":"0.00","paid":"73.00","unrecorded":"30.00","counted":null,"uncertain":"10.00"},"variance":{"payouts":"0.00","tray":"-103.00","drop":null},"coupons":"20.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":2,"assumed_rounds":1,"tray_within_uncertain":false,"gaming_day":"2026-12-29","from_day":"2026-12-29","to_day":"2026-12-29","standing":"preliminary","signed_off":[],"replayed":20,"shifts":[{"status":"counted","rounds":1,"payouts":{"total":1,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"-10.00","rulings":"0.00","paid":"-10.00","unrecorded":"0.00","counted":"0.00","uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"10.00","drop":"0.00"},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","table":"BJ02","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"counted","replayed":1,"discrepancies":[],"make_goods":[]},{"status":"counted","rounds":4,"payouts":{"total":4,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"25.00","rulings":"0.00","paid":"25.00","unrecorded":"0.00","counted":"0.00","uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"-25.00","drop":"0.00"},"coupons":"10.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","table":"BJ03","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"counted","replayed":4,"discrepancies":[],"make_goods":[]},{"status":"counted","rounds":1,"payouts":{"total":1,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"10.00","rulings":"0.00","paid":"10.00","unrecorded":"0.00","counted":"0.00","uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"-10.00","drop":"0.00"},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","table":"BJ04","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"counted","replayed":1,"discrepancies":[],"make_goods":[]},{"status":"counted","rounds":2,"payouts":{"total":2,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"-20.00","rulings":"0.00","paid":"-20.00","unrecorded":"0.00","counted":"0.00","uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"20.00","drop":"0.00"},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","table":"BJ05","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"counted","replayed":2,"discrepancies":[],"make_goods":[]},{"status":"closed","rounds":2,"payouts":{"total":4,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":null,"coverage":"full","win":{"due":"3.00","rulings":"0.00","paid":"3.00","unrecorded":"0.00","counted":null,"uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"-3.00","drop":null},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-db43-7395-852d-abf3b2e37aa4","table":"BJ06","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"preliminary","replayed":2,"discrepancies":[],"make_goods":[]},{"status":"counted","rounds":7,"payouts":{"total":9,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"95.00","rulings":"0.00","paid":"95.00","unrecorded":"0.00","counted":"0.00","uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"-95.00","drop":"0.00"},"coupons":"10.00","coupons_counted":"20.00","coupon_variance":"10.00","inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","table":"BJ07","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"counted","replayed":7,"discrepancies":[],"make_goods":[]},{"status":"counted","rounds":2,"payouts":{"total":2,"observed":1},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"partial","win":{"due":"-30.00","rulings":"0.00","paid":"-30.00","unrecorded":"30.00","counted":"0.00","uncertain":"10.00"},"variance":{"payouts":"0.00","tray":null,"drop":"0.00"},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":2,"assumed_rounds":1,"tray_within_uncertain":false,"id":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","table":"READ","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T19:00:00Z","standing":"counted","replayed":3,"discrepancies":[],"make_goods":[]}],"corrections":[],"cage_corrections":[],"findings":[{"id":"01a2cc89-d9be-7a6d-88da-d022c3fe7168","table":"BJ02","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","gaming_day":"2026-12-29","round":"01a2cc89-d9be-74a1-b9a9-d08e12fc9428","number":1,"seat":null,"code":"impossible_card","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"The TS dealt at event 2 is one more than the shoe holds.","rider":null,"guesses":[]},{"id":"01a2cc89-d9d5-7088-bdcc-0cdbdff2c61d","table":"BJ02","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"10.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 10.00 over.","rider":null,"guesses":[]},{"id":"01a2cc89-da2e-7a41-9bb4-0514e0fcbefd","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","gaming_day":"2026-12-29","round":"01a2cc89-da2e-7762-8f92-778a72f2a92f","number":4,"seat":1,"code":"rule_breach","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"Seat 1 doubled on a hand other than a hard 11 (event 3).","rider":null,"guesses":[]},{"id":"01a2cc89-da47-7829-8622-0c9a0062750d","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"25.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 25.00 short.","rider":null,"guesses":[]},{"id":"01a2cc89-dab3-71be-b864-0de1aacfd41c","table":"BJ04","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"10.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 10.00 short.","rider":null,"guesses":[]},{"id":"01a2cc89-db17-7085-9b2b-8da5ad04552f","table":"BJ05","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"20.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 20.00 over.","rider":null,"guesses":[]},{"id":"01a2cc89-db61-7b7d-a86b-83c52da2786d","table":"BJ06","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","gaming_day":"2026-12-29","round":"01a2cc89-db61-767f-b818-7819115a224a","number":2,"seat":null,"code":"bank_not_rotated","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"P-9 banked 2 rounds in a row, and the rules allow 1.","rider":null,"guesses":[]},{"id":"01a2cc89-dba9-717b-98d7-54006e7230d4","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dba8-7c59-967c-c7edb6775b6a","number":2,"seat":1,"code":"rule_breach","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"Seat 1 played on with a natural (event 4).","rider":null,"guesses":[]},{"id":"01a2cc89-dbb1-7777-aac8-62906a77c06d","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dbb1-728c-8408-5c271c64a1c5","number":3,"seat":2,"code":"extra_card","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"The card of event 5 went to seat 2, which has no bet. The round is settled without it.","rider":null,"guesses":[]},{"id":"01a2cc89-dbb8-78a7-ac67-09ec44b2196e","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dbb8-7400-ae47-38f45a0c9b87","number":4,"seat":1,"code":"missing_card","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"Seat 1 was owed a card when play moved on (event 5). It is settled as it lies.","rider":null,"guesses":[]},{"id":"01a2cc89-dbbf-73c5-ae40-b3882c6f6b31","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dbbe-7e88-95b7-3eae161df6d2","number":5,"seat":null,"code":"dealt_out_of_order","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"Play began before the dealer had his hole card (event 3).","rider":null,"guesses":[]},{"id":"01a2cc89-dbdd-7574-91f7-2c559e6187a1","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dbdc-7f35-9a6f-10fb805b5ff6","number":6,"seat":1,"code":"bet_out_of_limits","amount":"15.00","status":"open","dealer":"D-300","player":null,"detail":"Seat 1 bet 15.00 on buster, above its opening bet of 10.00.","rider":null,"guesses":[]},{"id":"01a2cc89-dbdd-7fae-a5f5-708846711fff","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dbdd-7afb-be19-afacf128a61d","number":7,"seat":1,"code":"bet_out_of_limits","amount":"50.00","status":"open","dealer":"D-300","player":null,"detail":"Seat 1 bet 50.00 on buster, above the table's maximum of 25.00 for a side bet.","rider":null,"guesses":[]},{"id":"01a2cc89-dbfa-7993-a754-afeca6b805b5","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"95.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 95.00 short.","rider":null,"guesses":[]},{"id":"01a2cc89-dc25-7c48-aa15-68d1733cf741","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"coupon_variance","amount":"10.00","status":"open","dealer":"D-300","player":null,"detail":"The coupons in the box are 10.00 over against those of the rounds.","rider":null,"guesses":[]},{"id":"01a2cc89-dd6b-719c-847b-89ac85f6f683","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"unplaced_card","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"A card is missing before a drawn card: its sequence 8 comes after a gap, as 7 has not come. Check the rounds on either side of it.","rider":null,"guesses":[]},{"id":"01a2cc89-dd80-7aab-bb19-7779f84ddf12","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","gaming_day":"2026-12-29","round":"01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8","number":3,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"The round was voided: The shoe failed to read a card of this round, or the card did not arrive.","rider":null,"guesses":["inferred","assumed"]},{"id":"01a2cc89-dd80-7c93-bb9b-bb41559008b3","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","gaming_day":"2026-12-29","round":"01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8","number":3,"seat":null,"code":"cards_do_not_fit","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"The shoe failed to read a card of this round, or the card did not arrive. The round is void, and its cards are kept. Enter it again as it was played.","rider":null,"guesses":["inferred","assumed"]}],"discrepancies":[]}	\N	{}	\N	0	day_ended	01a2cc8b-6960-74f7-a123-9c4e9c03778f	t
01a2cc8b-6b59-7f1f-aedc-95bed8b60e99	master_game	2026-12-27	2026-12-31	\N	\N	f	auditor	2026-12-31 14:40:18.777916+00	done	2026-12-31 14:40:19.843502+00	1	1	2026-12-31 14:40:19.850257+00	{"kind":"master_game","standing":"preliminary","signed_off":[{"gaming_day":"2026-12-27","by":"auditor","at":"2026-12-31T14:38:35.574947Z"}],"shifts":[],"days":[{"table":null,"game":null,"gaming_day":"2026-12-27","shift":null,"opened_at":null,"standing":"signed_off","shifts":2,"opener":"21150.00","fills":"12500.00","credits":"0.00","closer":"20900.00","drop":"11300.00","win":"-1450.00","hold":-12.8,"corrected":"0.00","estimate":null,"coupons_in_box":"5.00"},{"table":null,"game":null,"gaming_day":"2026-12-29","shift":null,"opened_at":null,"standing":"preliminary","shifts":7,"opener":"70000.00","fills":"0.00","credits":"0.00","closer":"70000.00","drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"3.00","hold":null},"coupons_in_box":"30.00"},{"table":null,"game":null,"gaming_day":"2026-12-31","shift":null,"opened_at":null,"standing":"preliminary","shifts":4,"opener":"40000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"0.00","hold":null},"coupons_in_box":"0.00"}],"period":{"from_day":"2026-12-27","to_day":"2026-12-31","tables":[{"table":"BJ01","game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":3,"opener":"31150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"11300.00","win":"-1440.00","hold":-12.7},"coupons_in_box":"5.00"},{"table":"BJ02","game":"single_deck","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null,"coupons_in_box":"0.00"},{"table":"BJ03","game":"european","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"10.00","hold":null},"coupons_in_box":"10.00"},{"table":"BJ04","game":"double_exposure","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"0.00","hold":null},"coupons_in_box":"0.00"},{"table":"BJ05","game":"spanish_21","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"-20.00","hold":null},"coupons_in_box":"0.00"},{"table":"BJ06","game":"player_banker","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"3.00","hold":null},"coupons_in_box":"0.00"},{"table":"BJ07","game":"free_bet","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null,"coupons_in_box":"20.00"},{"table":"READ","game":"european","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null,"coupons_in_box":"0.00"}],"games":[{"table":null,"game":"double_exposure","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"0.00","hold":null},"coupons_in_box":"0.00"},{"table":null,"game":"european","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":3,"opener":"30000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"10.00","hold":null},"coupons_in_box":"10.00"},{"table":null,"game":"free_bet","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null,"coupons_in_box":"20.00"},{"table":null,"game":"player_banker","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"3.00","hold":null},"coupons_in_box":"0.00"},{"table":null,"game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":3,"opener":"31150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"11300.00","win":"-1440.00","hold":-12.7},"coupons_in_box":"5.00"},{"table":null,"game":"single_deck","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null,"coupons_in_box":"0.00"},{"table":null,"game":"spanish_21","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"-20.00","hold":null},"coupons_in_box":"0.00"}],"total":{"table":null,"game":null,"gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":13,"opener":"131150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"11300.00","win":"-1447.00","hold":-12.8},"coupons_in_box":"35.00"}},"corrections":[{"entry":"01a2cc89-d84d-749f-9551-da62e62b2a78","kind":"closer_corrected","gaming_day":"2026-12-31","signed_off":false,"at":"2026-12-31T14:38:35.594443Z","table":"BJ01","game":"shoe","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","corrects_day":"2026-12-27","reason":"found on the recount","due":"0.00","mispays":"0.00","opener":"0.00","fills":"0.00","credits":"0.00","closer":"100.00","buy_ins":"0.00","drop":"0.00","win":"100.00"},{"entry":"01a2cc89-d87c-784d-b8ec-e02e33943a5e","kind":"buy_in_reversed","gaming_day":"2026-12-31","signed_off":false,"at":"2026-12-31T14:38:35.634423Z","table":"BJ01","game":"shoe","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects_day":"2026-12-27","reason":"misread","due":"0.00","mispays":"0.00","opener":"0.00","fills":"0.00","credits":"0.00","closer":"0.00","buy_ins":"-11000.00","drop":"0.00","win":"0.00"},{"entry":"01a2cc89-d888-7d54-9ef8-5d2d36d9f971","kind":"exchange_corrected","gaming_day":"2026-12-31","signed_off":false,"at":"2026-12-31T14:38:35.634423Z","table":"BJ01","game":"shoe","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects_day":"2026-12-27","reason":"misread","due":"0.00","mispays":"0.00","opener":"0.00","fills":"0.00","credits":"0.00","closer":"0.00","buy_ins":"10900.00","drop":"0.00","win":"0.00"}],"with_corrections":{"table":null,"game":null,"gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":13,"opener":"131150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"100.00","estimate":{"drop":"11300.00","win":"-1347.00","hold":-11.9},"coupons_in_box":"35.00"},"month_to_date":{"from_day":"2026-12-01","to_day":"2026-12-31","tables":[{"table":"BJ01","game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":3,"opener":"31150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"100.00","estimate":{"drop":"11300.00","win":"-1340.00","hold":-11.9},"coupons_in_box":"5.00"},{"table":"BJ02","game":"single_deck","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null,"coupons_in_box":"0.00"},{"table":"BJ03","game":"european","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"10.00","hold":null},"coupons_in_box":"10.00"},{"table":"BJ04","game":"double_exposure","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"0.00","hold":null},"coupons_in_box":"0.00"},{"table":"BJ05","game":"spanish_21","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"-20.00","hold":null},"coupons_in_box":"0.00"},{"table":"BJ06","game":"player_banker","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"3.00","hold":null},"coupons_in_box":"0.00"},{"table":"BJ07","game":"free_bet","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null,"coupons_in_box":"20.00"},{"table":"READ","game":"european","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null,"coupons_in_box":"0.00"}],"games":[{"table":null,"game":"double_exposure","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"0.00","hold":null},"coupons_in_box":"0.00"},{"table":null,"game":"european","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":3,"opener":"30000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"10.00","hold":null},"coupons_in_box":"10.00"},{"table":null,"game":"free_bet","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null,"coupons_in_box":"20.00"},{"table":null,"game":"player_banker","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"3.00","hold":null},"coupons_in_box":"0.00"},{"table":null,"game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":3,"opener":"31150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"100.00","estimate":{"drop":"11300.00","win":"-1340.00","hold":-11.9},"coupons_in_box":"5.00"},{"table":null,"game":"single_deck","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null,"coupons_in_box":"0.00"},{"table":null,"game":"spanish_21","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"-20.00","hold":null},"coupons_in_box":"0.00"}],"total":{"table":null,"game":null,"gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":13,"opener":"131150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"100.00","estimate":{"drop":"11300.00","win":"-1347.00","hold":-11.9},"coupons_in_box":"35.00"}},"year_to_date":{"from_day":"2026-01-01","to_day":"2026-12-31","tables":[{"table":"BJ01","game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":3,"opener":"31150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"100.00","estimate":{"drop":"11300.00","win":"-1340.00","hold":-11.9},"coupons_in_box":"5.00"},{"table":"BJ02","game":"single_deck","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null,"coupons_in_box":"0.00"},{"table":"BJ03","game":"european","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"10.00","hold":null},"coupons_in_box":"10.00"},{"table":"BJ04","game":"double_exposure","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"0.00","hold":null},"coupons_in_box":"0.00"},{"table":"BJ05","game":"spanish_21","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"-20.00","hold":null},"coupons_in_box":"0.00"},{"table":"BJ06","game":"player_banker","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"3.00","hold":null},"coupons_in_box":"0.00"},{"table":"BJ07","game":"free_bet","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null,"coupons_in_box":"20.00"},{"table":"READ","game":"european","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null,"coupons_in_box":"0.00"}],"games":[{"table":null,"game":"double_exposure","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"0.00","hold":null},"coupons_in_box":"0.00"},{"table":null,"game":"european","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":3,"opener":"30000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"10.00","hold":null},"coupons_in_box":"10.00"},{"table":null,"game":"free_bet","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null,"coupons_in_box":"20.00"},{"table":null,"game":"player_banker","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"3.00","hold":null},"coupons_in_box":"0.00"},{"table":null,"game":"shoe","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":3,"opener":"31150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"100.00","estimate":{"drop":"11300.00","win":"-1340.00","hold":-11.9},"coupons_in_box":"5.00"},{"table":null,"game":"single_deck","gaming_day":null,"shift":null,"opened_at":null,"standing":"counted","shifts":1,"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","estimate":null,"coupons_in_box":"0.00"},{"table":null,"game":"spanish_21","gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":2,"opener":"20000.00","fills":"0.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"0.00","estimate":{"drop":"0.00","win":"-20.00","hold":null},"coupons_in_box":"0.00"}],"total":{"table":null,"game":null,"gaming_day":null,"shift":null,"opened_at":null,"standing":"preliminary","shifts":13,"opener":"131150.00","fills":"12500.00","credits":"0.00","closer":null,"drop":null,"win":null,"hold":null,"corrected":"100.00","estimate":{"drop":"11300.00","win":"-1347.00","hold":-11.9},"coupons_in_box":"35.00"}},"theoretical":[{"table":"BJ01","rounds":21,"theoretical":"159.17","low":"-13682.13","high":"13726.89","due":"-7251.00","slips":3,"theoretical_from_rounds":"32.38","theoretical_from_slips":"126.79","coupon_wins":"10.00"},{"table":"BJ02","rounds":1,"theoretical":"0.00","low":"-22.35","high":"22.35","due":"-10.00","slips":0,"theoretical_from_rounds":"0.00","theoretical_from_slips":"0.00"},{"table":"BJ03","rounds":4,"theoretical":"0.34","low":"-44.35","high":"45.03","due":"25.00","slips":0,"theoretical_from_rounds":"0.34","theoretical_from_slips":"0.00"},{"table":"BJ04","rounds":1,"theoretical":"0.08","low":"-22.27","high":"22.43","due":"10.00","slips":0,"theoretical_from_rounds":"0.08","theoretical_from_slips":"0.00"},{"table":"BJ05","rounds":3,"theoretical":"0.10","low":"-38.61","high":"38.81","due":"-30.00","slips":0,"theoretical_from_rounds":"0.10","theoretical_from_slips":"0.00"},{"table":"BJ06","rounds":2,"theoretical":"3.00","low":"3.00","high":"3.00","due":"3.00","slips":0,"theoretical_from_rounds":"3.00","theoretical_from_slips":"0.00"},{"table":"BJ07","rounds":7,"theoretical":"5.37","low":"-280.94","high":"271.68","due":"95.00","slips":0,"theoretical_from_rounds":"5.37","theoretical_from_slips":"0.00","coupon_wins":"10.00"},{"table":"READ","rounds":2,"theoretical":"0.18","low":"-31.42","high":"31.78","due":"-30.00","slips":0,"theoretical_from_rounds":"0.18","theoretical_from_slips":"0.00"},{"table":null,"rounds":41,"theoretical":"168.24","low":"-13686.04","high":"13728.94","due":"-7188.00","slips":3,"theoretical_from_rounds":"41.45","theoretical_from_slips":"126.79","coupon_wins":"20.00"}]}	\N	{}	\N	0	\N	01a2cc8b-6b59-7f1f-aedc-95bed8b60e99	t
01a2cc8b-6bcd-7e05-9ee9-8651df14ed41	marker_ageing	2026-12-27	2026-12-31	\N	\N	f	auditor	2026-12-31 14:40:18.893828+00	done	2026-12-31 14:40:19.878991+00	1	1	2026-12-31 14:40:19.883109+00	{"kind":"marker_ageing","as_of":"2026-12-31","signed_off":null,"debtors":[{"patron":"01a2cc89-bfea-7908-9501-a52f841bff88","cards":["P-1","P-2"],"player":null,"aged":{"up_to_30":"200.00","from_31_to_60":"0.00","from_61_to_90":"0.00","over_90":"0.00","owed":"200.00"},"markers":[{"id":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","number":1,"player":"P-2","table":"BJ01","issued_on":"2026-12-27","days":4,"owed":"200.00"}]}],"total":{"up_to_30":"200.00","from_31_to_60":"0.00","from_61_to_90":"0.00","over_90":"0.00","owed":"200.00"},"write_offs":[{"marker":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","number":1,"table":"BJ01","player":"P-2","patron":"01a2cc89-bfea-7908-9501-a52f841bff88","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.131210Z","amount":"200.00","by":["cage","pit"],"reason":"not traced"},{"marker":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","number":1,"table":"BJ01","player":"P-2","patron":"01a2cc89-bfea-7908-9501-a52f841bff88","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.148331Z","amount":"-200.00","by":["cage"],"reason":"came in to pay"}],"written_off":"0.00"}	\N	{}	\N	0	\N	01a2cc8b-6bcd-7e05-9ee9-8651df14ed41	t
01a2cc8b-6bbc-7300-ac20-1f8030fd8914	cash_log	2026-12-27	2026-12-31	\N	\N	f	auditor	2026-12-31 14:40:18.87616+00	done	2026-12-31 14:40:19.897744+00	1	1	2026-12-31 14:40:19.904601+00	{"kind":"cash_log","listed_from":"1000.00","flagged_above":"10000.00","patrons":[{"gaming_day":"2026-12-27","player":"P-1","patron":"01a2cc89-bfea-7908-9501-a52f841bff88","cash_in":"14000.00","cash_out":"1200.50","flagged_in":true,"flagged_out":false,"exchanges":[{"id":"01a2cc89-c1a8-745c-a961-b51f38c06f0f","gaming_day":"2026-12-27","at":"2026-12-27T15:00:00Z","player":"P-1","table":null,"kind":"purchase","direction":"in","amount":"3000.00","by":"cage","reference":null,"reversed_on":null,"reversed_by":null,"reason":null,"replaces":null,"replaced_by":null},{"id":"01a2cc89-c1f3-7ae6-b7f9-42b6e6d5cc61","gaming_day":"2026-12-27","at":"2026-12-27T15:00:00Z","player":"P-2","table":null,"kind":"redemption","direction":"out","amount":"1200.50","by":"cage","reference":null,"reversed_on":null,"reversed_by":null,"reason":null,"replaces":null,"replaced_by":null},{"id":"01a2cc89-c2ad-768f-acb6-e27708e4ebea","gaming_day":"2026-12-27","at":"2026-12-27T16:00:00Z","player":"P-1","table":"BJ01","kind":"buy_in","direction":"in","amount":"11000.00","by":"pit","reference":null,"reversed_on":null,"reversed_by":null,"reason":null,"replaces":null,"replaced_by":null}]}],"unnamed":[],"corrections":[{"id":"01a2cc89-c2ad-768f-acb6-e27708e4ebea","gaming_day":"2026-12-27","at":"2026-12-27T16:00:00Z","player":"P-1","table":"BJ01","kind":"buy_in","direction":"in","amount":"11000.00","by":"pit","reference":null,"reversed_on":"2026-12-31","reversed_by":"pit","reason":"misread","replaces":null,"replaced_by":"01a2cc89-d879-7e50-8f0a-db16e8c3dc85"}],"replacements":[{"id":"01a2cc89-d879-7e50-8f0a-db16e8c3dc85","gaming_day":"2026-12-27","at":"2026-12-27T16:00:00Z","player":"P-1","table":"BJ01","kind":"buy_in","direction":"in","amount":"10900.00","by":"pit","reference":null,"reversed_on":null,"reversed_by":null,"reason":null,"replaces":"01a2cc89-c2ad-768f-acb6-e27708e4ebea","replaced_by":null}]}	\N	{}	\N	0	\N	01a2cc8b-6bbc-7300-ac20-1f8030fd8914	t
01a2cc8b-6c31-7ee7-9e15-7ca3d8dfaa91	statement	2026-12-27	2026-12-31	\N	tray:BJ01	f	auditor	2026-12-31 14:40:18.993906+00	done	2026-12-31 14:40:19.972052+00	1	1	2026-12-31 14:40:19.978755+00	{"kind":"statement","account":"tray:BJ01","asset":"chips","listed_by":"entry","opening":"0.00","received":"31891.00","given":"21881.00","closing":"10010.00","lines":[{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:29.957988Z","kind":"opener","entry":"01a2cc89-c252-7431-9e91-fd631d490039","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"","entries":1,"against":["cage"],"received":"10000.00","given":"0.00","balance":"10000.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:30.000930Z","kind":"opener_corrected","entry":"01a2cc89-c273-70a8-86c0-4ef1be78d065","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"the ones were left out","entries":1,"against":["cage"],"received":"50.00","given":"0.00","balance":"10050.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:30.061124Z","kind":"buy_in","entry":"01a2cc89-c2bd-7d6d-b4fd-ec4c3e9ef9aa","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"0.00","given":"11000.00","balance":"-950.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:30.094438Z","kind":"buy_in","entry":"01a2cc89-c2d2-7fcb-b695-8ffb2f929c75","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"0.00","given":"100.00","balance":"-1050.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:30.119279Z","kind":"buy_in_reversed","entry":"01a2cc89-c2ec-73c6-991a-9e3215513ea4","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"entered twice","entries":1,"against":["players:BJ01"],"received":"100.00","given":"0.00","balance":"-950.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:30.140943Z","kind":"buy_in","entry":"01a2cc89-c312-753a-9acf-aebae55433a7","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"0.00","given":"500.00","balance":"-1450.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:30.185347Z","kind":"repayment","entry":"01a2cc89-c332-78fc-800a-52eb45cb6221","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"100.00","given":"0.00","balance":"-1350.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:30.356143Z","kind":"fill","entry":"01a2cc89-c3d9-7d3a-b679-03ef04a65e14","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"Slip 1","entries":1,"against":["cage"],"received":"12500.00","given":"0.00","balance":"11150.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:30.522530Z","kind":"credit","entry":"01a2cc89-c480-7464-b52d-d422298298c9","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"Slip 2","entries":1,"against":["cage"],"received":"0.00","given":"1000.00","balance":"10150.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:30.574189Z","kind":"credit_voided","entry":"01a2cc89-c4b3-7ba9-bf2f-ab701c1a0895","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"Slip 2: the wrong table","entries":1,"against":["cage"],"received":"1000.00","given":"0.00","balance":"11150.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.831193Z","kind":"make_good","entry":"01a2cc89-d559-7fe1-b17c-64003850972d","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"0.00","given":"5.00","balance":"11145.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.857704Z","kind":"make_good_reversed","entry":"01a2cc89-d571-7e5b-8179-128db3f9226f","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"entered twice","entries":1,"against":["players:BJ01"],"received":"5.00","given":"0.00","balance":"11150.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.880923Z","kind":"make_good","entry":"01a2cc89-d589-762e-95c2-309714c524df","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"0.00","given":"5.00","balance":"11145.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.914322Z","kind":"round_corrected","entry":"01a2cc89-d5a5-7cbd-b32a-b308aa4f7492","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"card exposed","entries":1,"against":["players:BJ01"],"received":"20.00","given":"20.00","balance":"11145.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.940854Z","kind":"round_corrected","entry":"01a2cc89-d5be-7f31-b1bf-f62f384583a3","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"misdeal","entries":1,"against":["players:BJ01"],"received":"10.00","given":"0.00","balance":"11155.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.961730Z","kind":"round_corrected","entry":"01a2cc89-d5d3-72f9-bc0a-1137da011aca","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"a card was misread","entries":1,"against":["players:BJ01"],"received":"0.00","given":"10.00","balance":"11145.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.085373Z","kind":"make_good","entry":"01a2cc89-d657-786f-9f40-17bc4c8c0668","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"0.00","given":"20.00","balance":"11125.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.116033Z","kind":"round_corrected","entry":"01a2cc89-d66d-7de2-942a-85954b9d1647","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"card exposed","entries":1,"against":["players:BJ01"],"received":"0.00","given":"20.00","balance":"11105.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.128262Z","kind":"round","entry":null,"shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"","entries":20,"against":["players:BJ01"],"received":"130.00","given":"7791.00","balance":"3444.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.188070Z","kind":"closer","entry":"01a2cc89-d6ba-7cae-a7d4-cddb71b34310","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"","entries":1,"against":["over_short:BJ01"],"received":"7556.00","given":"0.00","balance":"11000.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.229912Z","kind":"closer_corrected","entry":"01a2cc89-d6df-7aa4-a091-5cbd9f0e58f9","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":null,"memo":"a chip was missed","entries":1,"against":["over_short:BJ01"],"received":"100.00","given":"0.00","balance":"11100.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.229912Z","kind":"opener_rebooked","entry":"01a2cc89-d6e3-7bb3-9ed8-2fabf525e350","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","corrects":null,"memo":"a chip was missed","entries":1,"against":["over_short:BJ01"],"received":"0.00","given":"100.00","balance":"11000.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.229912Z","kind":"opener_corrected","entry":"01a2cc89-d6e4-7c96-83ed-44dd12abdcb9","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","corrects":null,"memo":"a chip was missed","entries":1,"against":["over_short:BJ01"],"received":"100.00","given":"0.00","balance":"11100.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.348932Z","kind":"round","entry":null,"shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"10.00","given":"1285.00","balance":"9825.00"},{"gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.401358Z","kind":"closer","entry":"01a2cc89-d790-7a29-b0a4-57dd27a445db","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","corrects":null,"memo":"","entries":1,"against":["over_short:BJ01"],"received":"0.00","given":"25.00","balance":"9800.00"},{"gaming_day":"2026-12-31","at":"2026-12-31T14:38:35.594443Z","kind":"closer_corrected","entry":"01a2cc89-d84d-749f-9551-da62e62b2a78","shift":null,"corrects":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","memo":"found on the recount","entries":1,"against":["over_short:BJ01"],"received":"100.00","given":"0.00","balance":"9900.00"},{"gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.161977Z","kind":"opener","entry":"01a2cc89-de71-7407-8e84-a318e933c9a1","shift":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","corrects":null,"memo":"","entries":1,"against":["over_short:BJ01"],"received":"100.00","given":"0.00","balance":"10000.00"},{"gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.389628Z","kind":"round","entry":null,"shift":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","corrects":null,"memo":"","entries":1,"against":["players:BJ01"],"received":"10.00","given":"0.00","balance":"10010.00"}]}	\N	{}	\N	0	\N	01a2cc8b-6c31-7ee7-9e15-7ca3d8dfaa91	t
01a2cc8b-6c19-7a7e-ae5d-15df0b56d5ce	hold_analysis	2026-12-27	2026-12-31	\N	\N	f	auditor	2026-12-31 14:40:18.969629+00	done	2026-12-31 14:40:19.995408+00	1	1	2026-12-31 14:40:20.000712+00	{"kind":"hold_analysis","standing":"preliminary","threshold":4.5,"months":[{"from_day":"2026-12-27","to_day":"2026-12-31","part":true,"tables":[{"table":"BJ01","game":"shoe","standing":"preliminary","shifts":3,"drop":"11300.00","win":"-1340.00","hold":-11.9,"corrected":"100.00","rounds":21,"recorded":0,"variances":"0.00","flagged":true,"history":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_history","months":0,"uncounted":0,"drop":"0.00","win":"0.00"},"theoretical":{"hold":1.3,"departure":-13.2,"flagged":true,"margin":null,"chance":"cannot_tell","why":"little_recorded_play","win":"159.17","coupon_wins":"10.00"}},{"table":"BJ02","game":"single_deck","standing":"counted","shifts":1,"drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","rounds":1,"recorded":100,"variances":"10.00","flagged":false,"history":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","months":0,"uncounted":0,"drop":"0.00","win":"0.00"},"theoretical":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","win":"0.00","coupon_wins":"0.00"}},{"table":"BJ03","game":"european","standing":"preliminary","shifts":2,"drop":"0.00","win":"10.00","hold":null,"corrected":"0.00","rounds":4,"recorded":50,"variances":"-25.00","flagged":false,"history":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","months":0,"uncounted":0,"drop":"0.00","win":"0.00"},"theoretical":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","win":"0.34","coupon_wins":"0.00"}},{"table":"BJ04","game":"double_exposure","standing":"preliminary","shifts":2,"drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","rounds":1,"recorded":100,"variances":"-10.00","flagged":false,"history":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","months":0,"uncounted":0,"drop":"0.00","win":"0.00"},"theoretical":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","win":"0.08","coupon_wins":"0.00"}},{"table":"BJ05","game":"spanish_21","standing":"preliminary","shifts":2,"drop":"0.00","win":"-20.00","hold":null,"corrected":"0.00","rounds":3,"recorded":50,"variances":"20.00","flagged":false,"history":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","months":0,"uncounted":0,"drop":"0.00","win":"0.00"},"theoretical":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","win":"0.10","coupon_wins":"0.00"}},{"table":"BJ06","game":"player_banker","standing":"preliminary","shifts":1,"drop":"0.00","win":"3.00","hold":null,"corrected":"0.00","rounds":2,"recorded":100,"variances":"0.00","flagged":false,"history":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","months":0,"uncounted":0,"drop":"0.00","win":"0.00"},"theoretical":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","win":"3.00","coupon_wins":"0.00"}},{"table":"BJ07","game":"free_bet","standing":"counted","shifts":1,"drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","rounds":7,"recorded":100,"variances":"-95.00","flagged":false,"history":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","months":0,"uncounted":0,"drop":"0.00","win":"0.00"},"theoretical":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","win":"5.37","coupon_wins":"10.00"}},{"table":"READ","game":"european","standing":"counted","shifts":1,"drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","rounds":2,"recorded":0,"variances":"0.00","flagged":false,"history":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","months":0,"uncounted":0,"drop":"0.00","win":"0.00"},"theoretical":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","win":"0.18","coupon_wins":"0.00"}}],"games":[{"table":null,"game":"double_exposure","standing":"preliminary","shifts":2,"drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","rounds":1,"recorded":100,"variances":"-10.00","flagged":false,"history":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","months":0,"uncounted":0,"drop":"0.00","win":"0.00"},"theoretical":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","win":"0.08","coupon_wins":"0.00"}},{"table":null,"game":"european","standing":"preliminary","shifts":3,"drop":"0.00","win":"10.00","hold":null,"corrected":"0.00","rounds":6,"recorded":33,"variances":"-25.00","flagged":false,"history":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","months":0,"uncounted":0,"drop":"0.00","win":"0.00"},"theoretical":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","win":"0.52","coupon_wins":"0.00"}},{"table":null,"game":"free_bet","standing":"counted","shifts":1,"drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","rounds":7,"recorded":100,"variances":"-95.00","flagged":false,"history":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","months":0,"uncounted":0,"drop":"0.00","win":"0.00"},"theoretical":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","win":"5.37","coupon_wins":"10.00"}},{"table":null,"game":"player_banker","standing":"preliminary","shifts":1,"drop":"0.00","win":"3.00","hold":null,"corrected":"0.00","rounds":2,"recorded":100,"variances":"0.00","flagged":false,"history":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","months":0,"uncounted":0,"drop":"0.00","win":"0.00"},"theoretical":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","win":"3.00","coupon_wins":"0.00"}},{"table":null,"game":"shoe","standing":"preliminary","shifts":3,"drop":"11300.00","win":"-1340.00","hold":-11.9,"corrected":"100.00","rounds":21,"recorded":0,"variances":"0.00","flagged":true,"history":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_history","months":0,"uncounted":0,"drop":"0.00","win":"0.00"},"theoretical":{"hold":1.3,"departure":-13.2,"flagged":true,"margin":null,"chance":"cannot_tell","why":"little_recorded_play","win":"159.17","coupon_wins":"10.00"}},{"table":null,"game":"single_deck","standing":"counted","shifts":1,"drop":"0.00","win":"0.00","hold":null,"corrected":"0.00","rounds":1,"recorded":100,"variances":"10.00","flagged":false,"history":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","months":0,"uncounted":0,"drop":"0.00","win":"0.00"},"theoretical":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","win":"0.00","coupon_wins":"0.00"}},{"table":null,"game":"spanish_21","standing":"preliminary","shifts":2,"drop":"0.00","win":"-20.00","hold":null,"corrected":"0.00","rounds":3,"recorded":50,"variances":"20.00","flagged":false,"history":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","months":0,"uncounted":0,"drop":"0.00","win":"0.00"},"theoretical":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_drop","win":"0.10","coupon_wins":"0.00"}}],"total":{"table":null,"game":null,"standing":"preliminary","shifts":13,"drop":"11300.00","win":"-1347.00","hold":-11.9,"corrected":"100.00","rounds":41,"recorded":0,"variances":"-100.00","flagged":true,"history":{"hold":null,"departure":null,"flagged":false,"margin":null,"chance":"cannot_tell","why":"no_history","months":0,"uncounted":0,"drop":"0.00","win":"0.00"},"theoretical":{"hold":1.3,"departure":-13.2,"flagged":true,"margin":null,"chance":"cannot_tell","why":"little_recorded_play","win":"168.24","coupon_wins":"20.00"}}}]}	\N	{}	\N	0	\N	01a2cc8b-6c19-7a7e-ae5d-15df0b56d5ce	t
01a2cc8b-6b8d-7f7e-86bd-b09c179fd02f	exceptions	2026-12-27	2026-12-31	\N	\N	f	auditor	2026-12-31 14:40:18.829939+00	done	2026-12-31 14:40:20.3638+00	31	31	2026-12-31 14:40:20.368629+00	{"kind":"exceptions","groups":[{"source":"findings","title":"Findings","complete":true,"items":[{"code":"tray_below_zero","gaming_day":"2026-12-27","at":"2026-12-31T14:38:30.061124Z","by":"pit","detail":"The books put the tray at -950.00. Is a fill missing?","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c2c1-7c57-b7ce-7e8a116c9edf","round":null,"number":null,"amount":"950.00","dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"bet_out_of_limits","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.648253Z","by":"pit","detail":"Seat 1 bet 6000.00, above the table's maximum of 5000.00.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49c-7f1b-8ead-5591555f69c2","round":"01a2cc89-d49c-78f1-a65b-0a70908b8c1c","number":4,"amount":"6000.00","dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"overpaid","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.648253Z","by":"pit","detail":"Seat 1 was settled as a win of 6500.00, but it was due a win of 6000.00.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49d-7118-a447-388157520fa8","round":"01a2cc89-d49c-78f1-a65b-0a70908b8c1c","number":4,"amount":"500.00","dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"rule_breach","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.648253Z","by":"pit","detail":"Seat 1 surrendered, which is not on offer (event 4).","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49d-77f5-b77b-847703c50573","round":"01a2cc89-d49d-745d-a923-4c3a6c17562c","number":5,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"dealer_stood_early","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.648253Z","by":"pit","detail":"The dealer stood on 16 and had to draw. The round is settled as the cards lie.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49d-7ee0-b51f-21571e49ceb6","round":"01a2cc89-d49d-7b12-ac1e-d4025a075789","number":6,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"dealer_overdrew","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.648253Z","by":"pit","detail":"The dealer had to stand, so the card of event 5 is not counted.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49e-75ca-b4da-305e86730b0b","round":"01a2cc89-d49e-7258-920c-f45f51bce39c","number":7,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"missed_natural","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.648253Z","by":"pit","detail":"A player drew although the dealer's first two cards made a natural.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49f-765d-88b2-20945fb35459","round":"01a2cc89-d49f-71aa-8cca-2d23e5064d14","number":9,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"hole_card_not_shown","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.648253Z","by":"pit","detail":"The round was settled without the hole card being shown.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49f-7eef-aedb-777e073a8999","round":"01a2cc89-d49f-7a98-b644-1ef7b27e70f3","number":10,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"dealt_out_of_order","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.648253Z","by":"pit","detail":"The card of event 0 went to the dealer out of the order of the deal.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d4a0-744c-b321-8694bca45b99","round":"01a2cc89-d4a0-71bf-8113-13e2d6374a39","number":11,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"underpaid","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.813469Z","by":"pit","detail":"Seat 1 was settled as a win of 15.00, but it was due a win of 20.00.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d53d-7f68-a173-e4d354d9c7c3","round":"01a2cc89-d53d-7a35-8539-c24ba284f692","number":12,"amount":"5.00","dealer":"D-200","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"overpaid","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.903909Z","by":"pit","detail":"Seat 1 was settled as a win of 10.00, but it was due a loss of 10.00.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d598-77ca-8971-a880a68e98a9","round":"01a2cc89-d598-71d6-9b9b-741c8bd89679","number":13,"amount":"20.00","dealer":"D-200","player":null,"status":"superseded","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"bet_changed","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.996615Z","by":"pit","detail":"Seat 1 changed its bet from 10.00 to 15.00 after the first card (event 7). It is settled on what it had bet at the first card.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5f5-7196-9cc8-9b90d73dfcf5","round":"01a2cc89-d5e7-7cf4-a421-9a97f8afa58c","number":17,"amount":"5.00","dealer":"D-200","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"hole_card_exposed","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.004604Z","by":"pit","detail":"The undo of event 7 went back to before the hole card was shown.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5fd-74aa-a647-e34be8f3f44f","round":"01a2cc89-d5fc-7b4e-a7a7-24f010e84d57","number":18,"amount":null,"dealer":"D-200","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"barred_patron","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.046634Z","by":"pit","detail":"The patron with card P-3 is barred. They bet at BJ01.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d627-77b3-8f42-e7bd34d5842f","round":"01a2cc89-d626-7f0e-a189-5b29a951650c","number":19,"amount":null,"dealer":"D-200","player":"P-3","status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"underpaid","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.071070Z","by":"pit","detail":"Seat 1, rider 1 was settled as a win of 40.00, but it was due a win of 60.00.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d63f-7df6-9acf-35f78b403457","round":"01a2cc89-d63f-7449-8a6b-f49dd1eb0511","number":20,"amount":"20.00","dealer":"D-200","player":"P-5","status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"unusual_make_good","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.085373Z","by":"pit","detail":"20.00 was made good for seat 1, rider 1 of round 20 at BJ01. It is above the tray threshold.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d654-74d0-a772-8a55382b3444","round":null,"number":null,"amount":"20.00","dealer":"D-200","player":"P-5","status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"underpaid","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.348932Z","by":"pit","detail":"Seat 1, rider 1 was settled as a push, but it was due a win of 10.00.","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","subject":"01a2cc89-d760-715c-9dde-e0376261adb3","round":"01a2cc89-d75f-7a3c-bf6a-330bca461b10","number":26,"amount":"10.00","dealer":"D-114","player":"P-5","status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"overpaid","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.348932Z","by":"pit","detail":"Seat 4 was settled as a win of 1250.00, but it was due a push.","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","subject":"01a2cc89-d760-731d-b9dc-6d08de4c47f4","round":"01a2cc89-d75f-7a3c-bf6a-330bca461b10","number":26,"amount":"1250.00","dealer":"D-114","player":"P-2","status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"count_changed","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.464876Z","by":"counter","detail":"The box was agreed to hold 11000.00. Its count was reversed: the wrong box","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d7cd-764d-8d17-ada2b6013bec","round":null,"number":null,"amount":"11000.00","dealer":null,"player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"drop_variance","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.504049Z","by":"recounter","detail":"The drop is 100.00 short against the buy-ins.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d7fc-7af4-9804-09a44697840d","round":null,"number":null,"amount":"100.00","dealer":null,"player":null,"status":"resolved","resolved_by":"auditor","resolved_at":"2026-12-31T14:38:35.559779Z","note":"A bill stuck in the slot.","guesses":[]},{"code":"impossible_card","gaming_day":"2026-12-29","at":"2026-12-31T14:38:35.966160Z","by":"pit","detail":"The TS dealt at event 2 is one more than the shoe holds.","table":"BJ02","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","subject":"01a2cc89-d9be-7a6d-88da-d022c3fe7168","round":"01a2cc89-d9be-74a1-b9a9-d08e12fc9428","number":1,"amount":null,"dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"tray_variance","gaming_day":"2026-12-29","at":"2026-12-31T14:38:35.978055Z","by":"pit","detail":"The tray is 10.00 over.","table":"BJ02","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","subject":"01a2cc89-d9d5-7088-bdcc-0cdbdff2c61d","round":null,"number":null,"amount":"10.00","dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"rule_breach","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.077619Z","by":"pit","detail":"Seat 1 doubled on a hand other than a hard 11 (event 3).","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-da2e-7a41-9bb4-0514e0fcbefd","round":"01a2cc89-da2e-7762-8f92-778a72f2a92f","number":4,"amount":null,"dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"tray_variance","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.091246Z","by":"pit","detail":"The tray is 25.00 short.","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-da47-7829-8622-0c9a0062750d","round":null,"number":null,"amount":"25.00","dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"tray_variance","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.197080Z","by":"pit","detail":"The tray is 10.00 short.","table":"BJ04","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","subject":"01a2cc89-dab3-71be-b864-0de1aacfd41c","round":null,"number":null,"amount":"10.00","dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"tray_variance","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.299525Z","by":"pit","detail":"The tray is 20.00 over.","table":"BJ05","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","subject":"01a2cc89-db17-7085-9b2b-8da5ad04552f","round":null,"number":null,"amount":"20.00","dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"bank_not_rotated","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.385300Z","by":"pit","detail":"P-9 banked 2 rounds in a row, and the rules allow 1.","table":"BJ06","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","subject":"01a2cc89-db61-7b7d-a86b-83c52da2786d","round":"01a2cc89-db61-767f-b818-7819115a224a","number":2,"amount":null,"dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"rule_breach","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.456681Z","by":"pit","detail":"Seat 1 played on with a natural (event 4).","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dba9-717b-98d7-54006e7230d4","round":"01a2cc89-dba8-7c59-967c-c7edb6775b6a","number":2,"amount":null,"dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"extra_card","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.465063Z","by":"pit","detail":"The card of event 5 went to seat 2, which has no bet. The round is settled without it.","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbb1-7777-aac8-62906a77c06d","round":"01a2cc89-dbb1-728c-8408-5c271c64a1c5","number":3,"amount":null,"dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"missing_card","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.472154Z","by":"pit","detail":"Seat 1 was owed a card when play moved on (event 5). It is settled as it lies.","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbb8-78a7-ac67-09ec44b2196e","round":"01a2cc89-dbb8-7400-ae47-38f45a0c9b87","number":4,"amount":null,"dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"dealt_out_of_order","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.478792Z","by":"pit","detail":"Play began before the dealer had his hole card (event 3).","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbbf-73c5-ae40-b3882c6f6b31","round":"01a2cc89-dbbe-7e88-95b7-3eae161df6d2","number":5,"amount":null,"dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"bet_out_of_limits","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.508778Z","by":"pit","detail":"Seat 1 bet 15.00 on buster, above its opening bet of 10.00.","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbdd-7574-91f7-2c559e6187a1","round":"01a2cc89-dbdc-7f35-9a6f-10fb805b5ff6","number":6,"amount":"15.00","dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"bet_out_of_limits","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.508778Z","by":"pit","detail":"Seat 1 bet 50.00 on buster, above the table's maximum of 25.00 for a side bet.","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbdd-7fae-a5f5-708846711fff","round":"01a2cc89-dbdd-7afb-be19-afacf128a61d","number":7,"amount":"50.00","dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"tray_variance","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.524871Z","by":"pit","detail":"The tray is 95.00 short.","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbfa-7993-a754-afeca6b805b5","round":null,"number":null,"amount":"95.00","dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"coupon_variance","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.567694Z","by":"recounter","detail":"The coupons in the box are 10.00 over against those of the rounds.","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dc25-7c48-aa15-68d1733cf741","round":null,"number":null,"amount":"10.00","dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"unplaced_card","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.900199Z","by":"shoe","detail":"A card is missing before a drawn card: its sequence 8 comes after a gap, as 7 has not come. Check the rounds on either side of it.","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dd6b-719c-847b-89ac85f6f683","round":null,"number":null,"amount":null,"dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"cards_do_not_fit","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.926106Z","by":"pit","detail":"The shoe failed to read a card of this round, or the card did not arrive. The round is void, and its cards are kept. Enter it again as it was played.","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dd80-7c93-bb9b-bb41559008b3","round":"01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8","number":3,"amount":null,"dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":["inferred","assumed"]},{"code":"discrepancy","gaming_day":"2026-12-29","at":"2026-12-31T14:38:52.190149Z","by":"(system)","detail":"The table 8 (code \\"OLD\\") differs from the journal: seats is 8 and not 7.","table":null,"shift":null,"subject":"01a2cc8a-1922-737c-875c-88ba5225f3ca","round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"changed_after_sign_off","gaming_day":"2026-12-31","at":"2026-12-31T14:38:35.594443Z","by":"pit","detail":"Gaming day 2026-12-27 was signed off with this shift in it. Its closer was corrected to 9900.00: found on the recount","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","subject":"01a2cc89-d853-7aee-9456-7d82e2a8a969","round":null,"number":null,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"changed_after_sign_off","gaming_day":"2026-12-31","at":"2026-12-31T14:38:35.634423Z","by":"pit","detail":"Gaming day 2026-12-27 was signed off with this shift in it. Buy-in: 11000.00 (cash) for P-1 was corrected to 10900.00 (cash) for P-1: misread","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d888-70d7-8290-7a670f6ded73","round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":"resolved","resolved_by":"reviewer","resolved_at":"2026-12-31T14:38:35.926986Z","note":"It was mine.","guesses":[]},{"code":"self_review","gaming_day":"2026-12-31","at":"2026-12-31T14:38:35.926986Z","by":"reviewer","detail":"reviewer resolved a finding that concerns their own badge, B-pit: Gaming day 2026-12-27 was signed off with this shift in it. Buy-in: 11000.00 (cash) for P-1 was corrected to 10900.00 (cash) for P-1: misread","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d99d-7e53-9e91-cf5eda4125b9","round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"opener_differs","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.161977Z","by":"pit","detail":"The opener is 10000.00, and the last closer was 9900.00.","table":"BJ01","shift":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","subject":"01a2cc89-de75-74b3-bc69-b26885ddc3fe","round":null,"number":null,"amount":"100.00","dealer":null,"player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"barred_patron","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.247245Z","by":"pit","detail":"The patron with card P-3 is barred. They bet at BJ05.","table":"BJ05","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-debf-7f2c-be93-c0254c45475b","round":"01a2cc89-debf-76ad-b0f9-0b42dbf82093","number":3,"amount":null,"dealer":"D-114","player":"P-3","status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"card_exposed","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.312780Z","by":"shoe","detail":"A request was refused that might have been taken with other secret cards, so the refusal told something of them (journal record 16).","table":"BJ05","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-df00-7eaa-9fca-f935e0345561","round":null,"number":null,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"unplaced_card","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.370066Z","by":"shoe","detail":"A drawn card was not placed: its sender says that something before it is missing. Log what is missing by hand.","table":"BJ03","shift":"01a2cc89-dea8-70aa-a60f-6aeb5523690a","subject":"01a2cc89-df3a-73a6-91a9-785627dddb9e","round":null,"number":null,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"factory_order","gaming_day":"2026-12-31","at":"2026-12-31T14:38:49.929208Z","by":"(system)","detail":"8 cards in a row came in the order of a new pack. By chance: under 1 in a billion. This is a lead, and proves nothing.","table":"BJ05","shift":null,"subject":"01a2cc8a-1049-74c9-ace1-304a834efdf0","round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"journal_broken","gaming_day":"2026-12-31","at":"2026-12-31T14:39:12.565306Z","by":"(system)","detail":"The journal table/BJ03 no longer extends its last checkpoint: record 18 is gone. Nothing more of it is signed. Export it, and verify the bundle.","table":"BJ03","shift":null,"subject":"01a2cc8a-68b9-7554-971b-939981116184","round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"journal_restored","gaming_day":"2026-12-31","at":"2026-12-31T14:39:12.661026Z","by":"(system)","detail":"The journal table/BJ03 was taken as restored, and is sealed afresh: the disk failed","table":null,"shift":null,"subject":"01a2cc8a-6915-711b-aa60-231e9a26d992","round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"voided_rounds","title":"Voided rounds","complete":true,"items":[{"code":"voided","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.648253Z","by":"pit","detail":"The round was voided: misdeal","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49e-7e92-a375-0bc8f6dba644","round":"01a2cc89-d49e-7a43-842f-f6a605415554","number":8,"amount":null,"dealer":"D-114","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"voided","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.940854Z","by":"pit","detail":"The round was voided: misdeal","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5be-7beb-9d6d-b546614dde0e","round":"01a2cc89-d5ae-797d-b256-5f7fe4c4e810","number":14,"amount":null,"dealer":"D-200","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"voided","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.961730Z","by":"pit","detail":"The round was voided: a card was misread","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5d3-7112-85d8-a51e137d2297","round":"01a2cc89-d5c5-7b9f-8a88-73b9a4695b54","number":15,"amount":null,"dealer":"D-200","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"voided","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.046634Z","by":"pit","detail":"The round was voided: misdeal","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d627-72f5-b7ca-c5629eb4f4f8","round":"01a2cc89-d626-7f0e-a189-5b29a951650c","number":19,"amount":null,"dealer":"D-200","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"voided","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.156597Z","by":"pit","detail":"The round was voided: misdeal","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d694-7f4d-9de4-141d6637eb26","round":"01a2cc89-d68c-751f-bbce-12ba7b1e2fc9","number":24,"amount":null,"dealer":"D-200","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"voided","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.926106Z","by":"pit","detail":"The round was voided: The shoe failed to read a card of this round, or the card did not arrive.","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dd80-7aab-bb19-7779f84ddf12","round":"01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8","number":3,"amount":null,"dealer":"D-300","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":["inferred","assumed"]}]},{"source":"rulings","title":"Rulings","complete":true,"items":[{"code":"ruling","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.914322Z","by":"pit","detail":"Seat 1 was ruled due 10.00 (event 6): card exposed","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5a5-7aab-bc66-f41e4bd03fd9","round":"01a2cc89-d598-71d6-9b9b-741c8bd89679","number":13,"amount":"10.00","dealer":"D-200","player":null,"status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"ruling","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.116033Z","by":"pit","detail":"Seat 1, rider 1 was ruled due 0.00 (event 7): card exposed","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d66d-7b67-86d5-8053efbc5938","round":"01a2cc89-d662-7059-8a1f-52b9212e71d9","number":21,"amount":"0.00","dealer":"D-200","player":"P-5","status":"open","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"undos","title":"Undos and corrections in rounds","complete":true,"items":[{"code":"undo","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.983700Z","by":"pit","detail":"The last event was struck out.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":null,"round":"01a2cc89-d5e7-7cf4-a421-9a97f8afa58c","number":17,"amount":null,"dealer":"D-200","player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"correction","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.990534Z","by":"pit","detail":"Event 0 was replaced: the wrong suit","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":null,"round":"01a2cc89-d5e7-7cf4-a421-9a97f8afa58c","number":17,"amount":null,"dealer":"D-200","player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"undo","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.004604Z","by":"pit","detail":"The last event was struck out.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":null,"round":"01a2cc89-d5fc-7b4e-a7a7-24f010e84d57","number":18,"amount":null,"dealer":"D-200","player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"undo","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.004604Z","by":"pit","detail":"The last event was struck out.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":null,"round":"01a2cc89-d5fc-7b4e-a7a7-24f010e84d57","number":18,"amount":null,"dealer":"D-200","player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"voided_slips","title":"Voided slips","complete":true,"items":[{"code":"credit_voided","gaming_day":"2026-12-27","at":"2026-12-31T14:38:30.574189Z","by":"pit and cage","detail":"Slip 2, requested by pit, was voided: the wrong table","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c434-7cf5-990a-ac5a6b75df37","round":null,"number":null,"amount":"1000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"reversals","title":"Reversed exchanges","complete":true,"items":[{"code":"issue_reversed","gaming_day":"2026-12-27","at":"2026-12-31T14:38:29.716479Z","by":"cage","detail":"Entered by cage for 2026-12-27, and reversed: entered twice","table":null,"shift":null,"subject":"01a2cc89-c137-7e70-8eda-c9ce19a86d9f","round":null,"number":null,"amount":"500000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"withdrawal_reversed","gaming_day":"2026-12-27","at":"2026-12-31T14:38:29.783212Z","by":"cage","detail":"Entered by cage for 2026-12-27, and reversed: entered twice","table":null,"shift":null,"subject":"01a2cc89-c180-70e8-a387-ec6b8f60e1b8","round":null,"number":null,"amount":"100.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"purchase_reversed","gaming_day":"2026-12-27","at":"2026-12-31T14:38:29.858906Z","by":"cage","detail":"Entered by cage for 2026-12-27, and reversed: entered twice","table":null,"shift":null,"subject":"01a2cc89-c1c3-7176-88df-76c2f44d0816","round":null,"number":null,"amount":"3000.00","dealer":null,"player":"P-1","status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"redemption_reversed","gaming_day":"2026-12-27","at":"2026-12-31T14:38:29.937500Z","by":"cage","detail":"Entered by cage for 2026-12-27, and reversed: entered twice","table":null,"shift":null,"subject":"01a2cc89-c210-7529-829e-7337c09bed45","round":null,"number":null,"amount":"1200.50","dealer":null,"player":"P-2","status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"buy_in_reversed","gaming_day":"2026-12-27","at":"2026-12-31T14:38:30.119279Z","by":"pit","detail":"Entered by pit for 2026-12-27, and reversed: entered twice","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c2ce-79b8-be31-eb66f1baea5a","round":null,"number":null,"amount":"100.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"repayment_reversed","gaming_day":"2026-12-27","at":"2026-12-31T14:38:30.250911Z","by":"pit","detail":"Entered by pit for 2026-12-27, and reversed: entered twice","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c349-7433-af2f-1b6c7f3feda4","round":null,"number":null,"amount":"50.00","dealer":null,"player":"P-2","status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"make_good_reversed","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.857704Z","by":"pit","detail":"Entered by pit for 2026-12-27, and reversed: entered twice","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d556-7551-abff-28de50e3da4c","round":null,"number":null,"amount":"5.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"buy_in_reversed","gaming_day":"2026-12-31","at":"2026-12-31T14:38:35.634423Z","by":"pit","detail":"Entered by pit for 2026-12-27, and corrected to 10900.00 (cash) for P-1: misread","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c2ad-768f-acb6-e27708e4ebea","round":null,"number":null,"amount":"11000.00","dealer":null,"player":"P-1","status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"shift_corrections","title":"Corrections to shifts","complete":true,"items":[{"code":"opener_corrected","gaming_day":"2026-12-27","at":"2026-12-31T14:38:30.000930Z","by":"pit","detail":"The opener was corrected to 10050.00: the ones were left out","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"coverage_changed","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.168589Z","by":"pit","detail":"The coverage was changed to partial: the tablet was away","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"closer_corrected","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.229912Z","by":"pit","detail":"The closer was corrected to 11100.00: a chip was missed","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"opener_corrected","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.229912Z","by":"pit","detail":"The opener was corrected to 11100.00: a chip was missed","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"count_reversed","gaming_day":"2026-12-27","at":"2026-12-31T14:38:35.464876Z","by":"counter","detail":"The count was reversed: the wrong box","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"coverage_changed","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.707509Z","by":null,"detail":"The coverage became partial by itself: A round has the table's standing bets, which nobody saw.","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"closer_corrected","gaming_day":"2026-12-31","at":"2026-12-31T14:38:35.594443Z","by":"pit","detail":"The closer was corrected to 9900.00, for 2026-12-27: found on the recount","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"disagreeing_counts","title":"Counts that disagreed","complete":true,"items":[]},{"source":"missing_signatures","title":"Missing countersignatures","complete":true,"items":[{"code":"closer_unsigned","gaming_day":"2026-12-27","at":"2026-12-28T04:00:00Z","by":"pit","detail":"No dealer has countersigned the closer.","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","subject":null,"round":null,"number":null,"amount":"9800.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"opener_unsigned","gaming_day":"2026-12-29","at":"2026-12-29T15:00:00Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ02","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"opener_unsigned","gaming_day":"2026-12-29","at":"2026-12-29T15:00:00Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ05","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"opener_unsigned","gaming_day":"2026-12-29","at":"2026-12-29T15:00:00Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"opener_unsigned","gaming_day":"2026-12-29","at":"2026-12-29T15:00:00Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"opener_unsigned","gaming_day":"2026-12-29","at":"2026-12-29T15:00:00Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ04","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"opener_unsigned","gaming_day":"2026-12-29","at":"2026-12-29T15:00:00Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"opener_unsigned","gaming_day":"2026-12-29","at":"2026-12-29T15:00:00Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ06","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"closer_unsigned","gaming_day":"2026-12-29","at":"2026-12-29T17:00:00Z","by":"pit","detail":"No dealer has countersigned the closer.","table":"BJ02","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"closer_unsigned","gaming_day":"2026-12-29","at":"2026-12-29T17:00:00Z","by":"pit","detail":"No dealer has countersigned the closer.","table":"BJ05","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"closer_unsigned","gaming_day":"2026-12-29","at":"2026-12-29T17:00:00Z","by":"pit","detail":"No dealer has countersigned the closer.","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"closer_unsigned","gaming_day":"2026-12-29","at":"2026-12-29T17:00:00Z","by":"pit","detail":"No dealer has countersigned the closer.","table":"BJ04","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"closer_unsigned","gaming_day":"2026-12-29","at":"2026-12-29T17:00:00Z","by":"pit","detail":"No dealer has countersigned the closer.","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"closer_unsigned","gaming_day":"2026-12-29","at":"2026-12-29T17:00:00Z","by":"pit","detail":"No dealer has countersigned the closer.","table":"BJ06","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"closer_unsigned","gaming_day":"2026-12-29","at":"2026-12-29T19:00:00Z","by":"pit","detail":"No dealer has countersigned the closer.","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"opener_unsigned","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.161977Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ01","shift":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"opener_unsigned","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.182760Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ05","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"opener_unsigned","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.201696Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ04","shift":"01a2cc89-de95-7687-9417-2eca73d17d46","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"opener_unsigned","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.220531Z","by":"pit","detail":"No dealer has countersigned the opener.","table":"BJ03","shift":"01a2cc89-dea8-70aa-a60f-6aeb5523690a","subject":null,"round":null,"number":null,"amount":"10000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"pending_slips","title":"Pending slips","complete":true,"items":[{"code":"fill_pending","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.400600Z","by":"pit","detail":"Slip 3 awaits: cage, security, dealer.","table":"BJ01","shift":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","subject":"01a2cc89-df5e-763a-8938-d888f4ee5d6f","round":null,"number":null,"amount":"1000.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"overdue_markers","title":"Markers over 24 hours in the pit","complete":true,"items":[{"code":"marker_overdue","gaming_day":"2026-12-28","at":"2026-12-28T16:00:00Z","by":"pit","detail":"Marker 1 of P-2: 50 hours in the pit, 200.00 still owed.","table":"BJ01","shift":null,"subject":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","round":null,"number":null,"amount":"500.00","dealer":null,"player":"P-2","status":"in_cage","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"refusals","title":"Refused requests","complete":true,"items":[{"code":"cannot_follow","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.308377Z","by":"shoe","detail":"POST /api/v1/tables/BJ05/rounds: These events cannot be followed, and to say where could give a secret card away. Read the round, and send them one at a time.","table":"BJ05","shift":null,"subject":"01a2cc89-defc-78e7-855a-6e2c35614b3d","round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"forbidden","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.436304Z","by":"cage","detail":"POST /api/v1/tables/BJ01/buy-ins: The role cage may not run shifts: openers, closers, dealers, buy-ins, fills, credits and imports. That takes: pit.","table":"BJ01","shift":null,"subject":"01a2cc89-df7c-7712-9b9a-d848b76fb9c1","round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"lockouts","title":"Lockouts","complete":true,"items":[]},{"source":"set_up_changes","title":"Rule, limit and setting changes","complete":true,"items":[{"code":"settings","gaming_day":"2026-12-31","at":"2026-12-31T14:38:17.300061Z","by":"(system)","detail":"The house's settings: name Pitbook; time_zone UTC; day_starts_at 06:00; currency USD; tray_threshold 25.00; drop_threshold 25.00; cash_log_from 3000.00; cash_flag_above 10000.00; denominations [\\"0.50\\",\\"1\\",\\"2.50\\",\\"5\\",\\"25\\",\\"100\\",\\"500\\",\\"1000\\"]; slip_signers [\\"cage\\",\\"security\\",\\"dealer\\"].","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"settings","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.214722Z","by":"admin","detail":"The house's settings: name from Pitbook to Café Royal; time_zone from UTC to America/New_York; day_starts_at from 06:00 to 05:00; tray_threshold from 25.00 to 5.00; cash_log_from from 3000.00 to 1000.00.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"settings","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.259389Z","by":"admin","detail":"The house's settings: hold_threshold from 3.0 to 4.5; account_numbers.win from 4100 to 40-100.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"ruleset","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.295294Z","by":"admin","detail":"Rule set shoe, version 1: new, from the preset shoe.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"table_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.328257Z","by":"admin","detail":"Table BJ01: ruleset shoe; seats 7; min_bet 5.00; max_bet 2000.00; retired false.","table":"BJ01","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"ruleset","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.361019Z","by":"admin","detail":"Rule set single_deck, version 1: new, from the preset single_deck.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"table_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.376162Z","by":"admin","detail":"Table BJ02: ruleset single_deck; seats 7; min_bet 5.00; max_bet 2000.00; retired false.","table":"BJ02","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"ruleset","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.397445Z","by":"admin","detail":"Rule set european, version 1: new, from the preset european.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"table_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.422879Z","by":"admin","detail":"Table BJ03: ruleset european; seats 7; min_bet 5.00; max_bet 2000.00; retired false.","table":"BJ03","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"ruleset","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.439142Z","by":"admin","detail":"Rule set double_exposure, version 1: new, from the preset double_exposure.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"table_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.460202Z","by":"admin","detail":"Table BJ04: ruleset double_exposure; seats 7; min_bet 5.00; max_bet 2000.00; retired false.","table":"BJ04","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"ruleset","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.476191Z","by":"admin","detail":"Rule set spanish_21, version 1: new, from the preset spanish_21.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"table_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.489997Z","by":"admin","detail":"Table BJ05: ruleset spanish_21; seats 7; min_bet 5.00; max_bet 2000.00; retired false.","table":"BJ05","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"ruleset","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.526494Z","by":"admin","detail":"Rule set player_banker, version 1: new, from the preset player_banker.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"table_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.553776Z","by":"admin","detail":"Table BJ06: ruleset player_banker; seats 7; min_bet 5.00; max_bet 2000.00; retired false.","table":"BJ06","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"ruleset","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.583858Z","by":"admin","detail":"Rule set free_bet, version 1: new, from the preset free_bet.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"table_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.607562Z","by":"admin","detail":"Table BJ07: ruleset free_bet; seats 7; min_bet 5.00; max_bet 2000.00; retired false.","table":"BJ07","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"ruleset","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.620403Z","by":"admin","detail":"Rule set shoe, version 2: side_bets.perfect_pairs.identical from none to 25:1; side_bets.perfect_pairs.same_colour from none to 12:1; side_bets.perfect_pairs.mixed from none to 6:1; side_bets.21+3.suited_trips from none to 100:1; side_bets.21+3.straight_flush from none to 40:1; side_bets.21+3.trips from none to 30:1; side_bets.21+3.straight from none to 10:1; side_bets.21+3.flush from none to 9:1; side_bets.lucky_ladies.queens_of_hearts_with_dealer_natural from none to 1000:1; side_bets.lucky_ladies.queens_of_hearts from none to 125:1; side_bets.lucky_ladies.identical from none to 19:1; side_bets.lucky_ladies.suited from none to 9:1; side_bets.lucky_ladies.any_20 from none to 4:1; side_bets.match_the_dealer.suited from none to 11:1; side_bets.match_the_dealer.unsuited from none to 4:1; side_bets.royal_match.suited_king_queen from none to 25:1; side_bets.royal_match.suited from none to 2.5:1; side_bets.buster.three_cards from none to 2:1; side_bets.buster.four_cards from none to 2:1; side_bets.buster.five_cards from none to 4:1; side_bets.buster.six_cards from none to 12:1; side_bets.buster.seven_cards from none to 50:1; side_bets.buster.eight_cards_or_more from none to 250:1.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"table_changed","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.660877Z","by":"admin","detail":"Table BJ01: max_bet from 2000.00 to 5000.00.","table":"BJ01","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"table_changed","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.689477Z","by":"admin","detail":"Table BJ07: side_min_bet from none to 1.00; side_max_bet from none to 25.00.","table":"BJ07","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"table_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.709763Z","by":"admin","detail":"Table OLD: ruleset shoe; seats 7; min_bet 0.00; max_bet none; retired false.","table":"OLD","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"table_changed","gaming_day":"2026-12-31","at":"2026-12-31T14:38:21.741748Z","by":"admin","detail":"Table OLD: retired from false to true.","table":"OLD","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"settings","gaming_day":"2026-12-31","at":"2026-12-31T14:38:29.340593Z","by":"admin","detail":"The house's settings: second_factor_roles from [] to [\\"security\\"].","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"minimums_kept","gaming_day":"2026-12-31","at":"2026-12-31T14:38:35.028374Z","by":"pit","detail":"Table BJ01 keeps P-1 on 5.00.","table":"BJ01","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"table_changed","gaming_day":"2026-12-31","at":"2026-12-31T14:38:35.030358Z","by":"pit","detail":"Table BJ01: min_bet from 5.00 to 50.00.","table":"BJ01","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"table_changed","gaming_day":"2026-12-31","at":"2026-12-31T14:38:35.056266Z","by":"pit","detail":"Table BJ01: min_bet from 50.00 to 5.00.","table":"BJ01","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"ruleset","gaming_day":"2026-12-31","at":"2026-12-31T14:38:36.059635Z","by":"admin","detail":"Rule set european, version 2: natural_takes from all to busted_plus_one; double_on from 9-11 to 11; surrender from none to not_against_ace.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"ruleset","gaming_day":"2026-12-31","at":"2026-12-31T14:38:36.488798Z","by":"admin","detail":"Rule set free_bet, version 2: coupon_natural_pays from none to 1:1; doubled_ace_counts_one from false to true; side_bets_up_to_bet from false to true; side_bets.buster.three_cards from none to 2:1; side_bets.buster.four_cards from none to 2:1; side_bets.buster.five_cards from none to 4:1; side_bets.buster.six_cards from none to 12:1; side_bets.buster.seven_cards from none to 50:1; side_bets.buster.eight_cards_or_more from none to 250:1.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"table_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:36.590880Z","by":"admin","detail":"Table READ: ruleset european; seats 7; min_bet 0.00; max_bet none; retired false; decisions inferred; round_pause 600.0.","table":"READ","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"access_changes","title":"Account, password and key changes","complete":true,"items":[{"code":"account_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:17.310519Z","by":"(system)","detail":"admin (admin, badge admin).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"key_issued","gaming_day":"2026-12-31","at":"2026-12-31T14:38:17.319856Z","by":"(system)","detail":"admin (admin, badge admin), the key that begins pb_7e3cdd.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"account_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:22.051343Z","by":"admin","detail":"auditor (auditor, badge B-auditor).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"key_issued","gaming_day":"2026-12-31","at":"2026-12-31T14:38:22.063845Z","by":"admin","detail":"auditor (auditor, badge B-auditor), the key that begins pb_ab3346.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"account_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:22.382926Z","by":"admin","detail":"pit (pit, badge B-pit).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"key_issued","gaming_day":"2026-12-31","at":"2026-12-31T14:38:22.394557Z","by":"admin","detail":"pit (pit, badge B-pit), the key that begins pb_a5aa58.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"account_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:22.683730Z","by":"admin","detail":"dealer (dealer, badge B-dealer).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"key_issued","gaming_day":"2026-12-31","at":"2026-12-31T14:38:22.695761Z","by":"admin","detail":"dealer (dealer, badge B-dealer), the key that begins pb_508226.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"account_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:22.981615Z","by":"admin","detail":"cage (cage, badge B-cage).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"key_issued","gaming_day":"2026-12-31","at":"2026-12-31T14:38:22.993693Z","by":"admin","detail":"cage (cage, badge B-cage), the key that begins pb_a84116.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"account_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:23.280975Z","by":"admin","detail":"security (security, badge B-security).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"key_issued","gaming_day":"2026-12-31","at":"2026-12-31T14:38:23.292491Z","by":"admin","detail":"security (security, badge B-security), the key that begins pb_61cca5.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"account_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:23.583699Z","by":"admin","detail":"counter (count, badge B-counter).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"key_issued","gaming_day":"2026-12-31","at":"2026-12-31T14:38:23.595035Z","by":"admin","detail":"counter (count, badge B-counter), the key that begins pb_d95979.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"account_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:23.882657Z","by":"admin","detail":"recounter (count, badge B-recounter).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"key_issued","gaming_day":"2026-12-31","at":"2026-12-31T14:38:23.895189Z","by":"admin","detail":"recounter (count, badge B-recounter), the key that begins pb_9abee7.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"account_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:23.907220Z","by":"admin","detail":"shoe (device, badge B-shoe).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"key_issued","gaming_day":"2026-12-31","at":"2026-12-31T14:38:23.918957Z","by":"admin","detail":"shoe (device, badge B-shoe), the key that begins pb_ac2721.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"account_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:23.947098Z","by":"admin","detail":"newcomer (dealer, badge 0114).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"account_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:24.281063Z","by":"admin","detail":"leaver (pit, badge leaver).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"key_issued","gaming_day":"2026-12-31","at":"2026-12-31T14:38:24.293655Z","by":"admin","detail":"leaver (pit, badge leaver), the key that begins pb_eb678d.","table":"BJ01","shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"key_revoked","gaming_day":"2026-12-31","at":"2026-12-31T14:38:24.313376Z","by":"admin","detail":"leaver (pit, badge leaver), the key that begins pb_eb678d.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"account_changed","gaming_day":"2026-12-31","at":"2026-12-31T14:38:24.329869Z","by":"admin","detail":"leaver (pit, badge leaver) was disabled.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"password_reset","gaming_day":"2026-12-31","at":"2026-12-31T14:38:24.889693Z","by":"admin","detail":"auditor (auditor, badge B-auditor).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"password_changed","gaming_day":"2026-12-31","at":"2026-12-31T14:38:26.140774Z","by":"auditor","detail":"auditor (auditor, badge B-auditor).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"account_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:26.444834Z","by":"admin","detail":"careful (security, badge careful).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"second_factor_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:27.228354Z","by":"careful","detail":"careful (security, badge careful).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"recovery_codes_renewed","gaming_day":"2026-12-31","at":"2026-12-31T14:38:27.547174Z","by":"careful","detail":"careful (security, badge careful).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"second_factor_removed","gaming_day":"2026-12-31","at":"2026-12-31T14:38:27.862644Z","by":"careful","detail":"careful (security, badge careful).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"second_factor_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:28.216587Z","by":"careful","detail":"careful (security, badge careful).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"account_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:28.509941Z","by":"admin","detail":"forgetful (security, badge forgetful).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"second_factor_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:29.304317Z","by":"forgetful","detail":"forgetful (security, badge forgetful).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"second_factor_reset","gaming_day":"2026-12-31","at":"2026-12-31T14:38:29.329102Z","by":"admin","detail":"forgetful (security, badge forgetful).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"account_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:35.902974Z","by":"admin","detail":"reviewer (auditor, badge B-pit).","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"key_issued","gaming_day":"2026-12-31","at":"2026-12-31T14:38:35.911411Z","by":"admin","detail":"reviewer (auditor, badge B-pit), the key that begins pb_058c5f.","table":null,"shift":null,"subject":null,"round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"make_goods","title":"Payouts made good","complete":true,"items":[{"code":"make_good","gaming_day":"2026-12-27","at":"2026-12-27T19:00:00Z","by":"pit","detail":"Paid for seat 1 of round 12 at BJ01.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d556-7551-abff-28de50e3da4c","round":"01a2cc89-d53d-7a35-8539-c24ba284f692","number":12,"amount":"5.00","dealer":null,"player":null,"status":"reversed","resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"make_good","gaming_day":"2026-12-27","at":"2026-12-27T19:00:00Z","by":"pit","detail":"Paid for seat 1 of round 12 at BJ01.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d586-75ac-b41a-13a4ef21f67d","round":"01a2cc89-d53d-7a35-8539-c24ba284f692","number":12,"amount":"5.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"make_good","gaming_day":"2026-12-27","at":"2026-12-27T21:00:00Z","by":"pit","detail":"Paid for seat 1, rider 1 of round 20 at BJ01.","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d654-77a4-bf89-bb122650b38d","round":"01a2cc89-d63f-7449-8a6b-f49dd1eb0511","number":20,"amount":"20.00","dealer":null,"player":"P-5","status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"withdrawn_voids","title":"Voids of slips that were withdrawn","complete":true,"items":[{"code":"void_withdrawn","gaming_day":"2026-12-27","at":"2026-12-31T14:38:30.424087Z","by":"pit","detail":"pit asked to void slip 1 (a stack short). That was withdrawn: the stack was found","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c388-7c1b-8e80-e08e1da99acc","round":null,"number":null,"amount":"12500.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"write_offs","title":"Markers written off","complete":true,"items":[{"code":"marker_written_off","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.131210Z","by":"cage and pit","detail":"Marker 1 of P-2 was written off: not traced","table":"BJ01","shift":null,"subject":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","round":null,"number":null,"amount":"200.00","dealer":null,"player":"P-2","status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"marker_write_off_reversed","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.148331Z","by":"cage","detail":"Marker 1 of P-2 is owed again: came in to pay","table":"BJ01","shift":null,"subject":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","round":null,"number":null,"amount":"-200.00","dealer":null,"player":"P-2","status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"marker_askings","title":"Changes to markers that take two people","complete":true,"items":[{"code":"write_off_asked","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.091462Z","by":"cage","detail":"cage asked to write off marker 1: not traced","table":"BJ01","shift":null,"subject":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","round":null,"number":null,"amount":"200.00","dealer":null,"player":"P-2","status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"write_off_withdrawn","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.105674Z","by":"pit","detail":"cage had asked to write off marker 1 (not traced). pit withdrew that: one more letter","table":"BJ01","shift":null,"subject":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","round":null,"number":null,"amount":"200.00","dealer":null,"player":"P-2","status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"write_off_asked","gaming_day":"2026-12-31","at":"2026-12-31T14:38:37.117713Z","by":"cage","detail":"cage asked to write off marker 1: not traced","table":"BJ01","shift":null,"subject":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","round":null,"number":null,"amount":"200.00","dealer":null,"player":"P-2","status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"credit_limits","title":"Credit limit changes","complete":true,"items":[{"code":"credit_limit_set","gaming_day":"2026-12-31","at":"2026-12-31T14:38:29.442519Z","by":"cage","detail":"The patron with card P-1: credit limit from none to 5000.00 (applied).","table":null,"shift":null,"subject":"01a2cc89-bfea-7908-9501-a52f841bff88","round":null,"number":null,"amount":"5000.00","dealer":null,"player":"P-1","status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"merges","title":"Patrons merged","complete":true,"items":[{"code":"patron_merged","gaming_day":"2026-12-31","at":"2026-12-31T14:38:29.484193Z","by":"pit","detail":"The patron with card P-1: the patron with card P-2 was merged into them.","table":null,"shift":null,"subject":"01a2cc89-bfea-7908-9501-a52f841bff88","round":null,"number":null,"amount":null,"dealer":null,"player":"P-1","status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"erasures","title":"Patrons erased","complete":true,"items":[{"code":"patron_erased","gaming_day":"2026-12-31","at":"2026-12-31T14:38:29.629834Z","by":"cage","detail":"The patron with card P-3: their personal details were erased.","table":null,"shift":null,"subject":"01a2cc89-c0b2-7c00-a84e-aa9727d86045","round":null,"number":null,"amount":null,"dealer":null,"player":"P-3","status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"voided_rating_slips","title":"Voided rating slips","complete":true,"items":[{"code":"rating_voided","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.403519Z","by":"pit","detail":"pit rated P-4 at 25.00 a round. That was voided: the wrong seat","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d382-75ef-81a1-94c7f6be65a9","round":null,"number":null,"amount":null,"dealer":null,"player":"P-4","status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"voided_rundowns","title":"Voided rundowns","complete":true,"items":[{"code":"rundown_voided","gaming_day":"2026-12-27","at":"2026-12-31T14:38:34.734703Z","by":"pit","detail":"pit counted this tray. That was voided: a digit was left out","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d4c5-7651-9fb6-c4d4a3e03a0b","round":null,"number":null,"amount":"1100.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"uncounted_coupons","title":"Coupons that were not counted","complete":true,"items":[{"code":"coupons_not_counted","gaming_day":"2026-12-29","at":"2026-12-29T17:00:00Z","by":null,"detail":"The rounds put coupons of 10.00 into the box, and its count gave none.","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":null,"round":null,"number":null,"amount":"10.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]},{"source":"read_again","title":"Inferred rounds that a payout gave other dues","complete":true,"items":[{"code":"read_again","gaming_day":"2026-12-29","at":"2026-12-31T14:38:36.677338Z","by":"pit","detail":"A payout fitted another reading. Seat 1 is due 10.00, and was due 20.00.","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":null,"round":"01a2cc89-dc68-7224-af93-8e4cf64f17fc","number":1,"amount":"10.00","dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":["inferred"]}]},{"source":"webhooks","title":"Webhooks added or changed","complete":true,"items":[{"code":"webhook_added","gaming_day":"2026-12-31","at":"2026-12-31T14:38:24.354894Z","by":"admin","detail":"https://loyalty.invalid/pitbook gets day.signed_off.","table":null,"shift":null,"subject":"01a2cc89-ac5e-72fa-a950-dcb7b5092cc3","round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"webhook_changed","gaming_day":"2026-12-31","at":"2026-12-31T14:38:24.497603Z","by":"admin","detail":"https://loyalty.invalid/pitbook is switched off.","table":null,"shift":null,"subject":"01a2cc89-ac5e-72fa-a950-dcb7b5092cc3","round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]},{"code":"webhook_secret_changed","gaming_day":"2026-12-31","at":"2026-12-31T14:38:24.516673Z","by":"admin","detail":"https://loyalty.invalid/pitbook is switched off.","table":null,"shift":null,"subject":"01a2cc89-ac5e-72fa-a950-dcb7b5092cc3","round":null,"number":null,"amount":null,"dealer":null,"player":null,"status":null,"resolved_by":null,"resolved_at":null,"note":null,"guesses":[]}]}],"roles":[{"role":"admin","may":["read the house's settings, rule sets and tables","set up the house, rule sets, tables and accounts","read accounts and keys","see when devices were last heard","read the server's metrics"],"accounts":[{"name":"admin","badge":"admin","active":true,"keys":1}]},{"role":"pit","may":["read the house's settings, rule sets and tables","run shifts: openers, closers, dealers, buy-ins, fills, credits and imports","rate players, take rundowns and set a table's limits","read shifts","read a shift's buy-ins and tray before its box is counted","take repayments of markers, and reverse their own desk's entries","read buy-ins, markers and the cage's entries","add, change, merge, bar and erase patrons","read patrons","sign a marker's write-off, which the cage asks for and a second person confirms","void slips, with a second person","read slips","open shoes and record rounds","read shoes and rounds","see when devices were last heard","read players' ratings","read findings"],"accounts":[{"name":"leaver","badge":"leaver","active":false,"keys":0},{"name":"pit","badge":"B-pit","active":true,"keys":1}]},{"role":"device","may":["read the house's settings, rule sets and tables","open shoes and record rounds","read shoes and rounds"],"accounts":[{"name":"shoe","badge":"B-shoe","active":true,"keys":1}]},{"role":"dealer","may":["read the house's settings, rule sets and tables","countersign openers and closers","sign slips","void slips, with a second person","read slips"],"accounts":[{"name":"dealer","badge":"B-dealer","active":true,"keys":1},{"name":"newcomer","badge":"0114","active":true,"keys":0}]},{"role":"cage","may":["read the house's settings, rule sets and tables","take repayments of markers, and reverse their own desk's entries","read buy-ins, markers and the cage's entries","add, change, merge, bar and erase patrons","read patrons","set credit limits","sign a marker's write-off, which the cage asks for and a second person confirms","issue, sell and redeem chips, and take markers from the pit","read where the chips are","sign slips","void slips, with a second person","read slips"],"accounts":[{"name":"cage","badge":"B-cage","active":true,"keys":1}]},{"role":"security","may":["read the house's settings, rule sets and tables","sign slips","void slips, with a second person","read slips"],"accounts":[{"name":"careful","badge":"careful","active":true,"keys":0},{"name":"forgetful","badge":"forgetful","active":true,"keys":0},{"name":"security","badge":"B-security","active":true,"keys":1}]},{"role":"count","may":["read the house's settings, rule sets and tables","enter drop counts","see which drop boxes wait, and reverse a count"],"accounts":[{"name":"counter","badge":"B-counter","active":true,"keys":1},{"name":"recounter","badge":"B-recounter","active":true,"keys":1}]},{"role":"auditor","may":["read the house's settings, rule sets and tables","read accounts and keys","read shifts","read a shift's buy-ins and tray before its box is counted","read buy-ins, markers and the cage's entries","read patrons","read where the chips are","read slips","see which drop boxes wait, and reverse a count","read shoes and rounds","see when devices were last heard","read the server's metrics","read players' ratings","read findings","read the ledger","read the activity feed","audit: ledger, journals, logs, reports, evidence, sheets, findings and sign-offs"],"accounts":[{"name":"auditor","badge":"B-auditor","active":true,"keys":1},{"name":"reviewer","badge":"B-pit","active":true,"keys":1}]},{"role":"reader","may":["read the house's settings, rule sets and tables","read shifts","read shoes and rounds","read players' ratings","read the ledger","read the activity feed"],"accounts":[]}]}	\N	{}	\N	0	\N	01a2cc8b-6b8d-7f7e-86bd-b09c179fd02f	t
01a2cc8b-6ae1-70e4-86b5-a06b2ee0d711	reconciliation	2026-12-27	2026-12-31	\N	\N	f	auditor	2026-12-31 14:40:18.656989+00	done	2026-12-31 14:40:21.027712+00	14	14	2026-12-31 14:40:21.033086+00	{"kind":"reconciliation","status":"open","rounds":44,"payouts":{"total":59,"observed":10},"opener":"131150.00","fills":"12500.00","credits":"0.00","closer":null,"buy_ins":"11400.00","drop":null,"coverage":"partial","win":{"due":"-7178.00","rulings":"-40.00","paid":"-8918.00","unrecorded":"7671.00","counted":null,"uncertain":"10.00"},"variance":{"payouts":"-1740.00","tray":null,"drop":null},"coupons":"35.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":2,"assumed_rounds":1,"tray_within_uncertain":false,"gaming_day":null,"from_day":"2026-12-27","to_day":"2026-12-31","standing":"preliminary","signed_off":[{"gaming_day":"2026-12-27","by":"auditor","at":"2026-12-31T14:38:35.574947Z"}],"replayed":52,"shifts":[{"status":"counted","rounds":20,"payouts":{"total":29,"observed":6},"opener":"10050.00","fills":"12500.00","credits":"0.00","closer":"11100.00","buy_ins":"11400.00","drop":"11300.00","coverage":"partial","win":{"due":"-7216.00","rulings":"-40.00","paid":"-7716.00","unrecorded":"7666.00","counted":"-150.00","uncertain":"0.00"},"variance":{"payouts":"-500.00","tray":null,"drop":"-100.00"},"coupons":"15.00","coupons_counted":"5.00","coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","table":"BJ01","gaming_day":"2026-12-27","opened_at":"2026-12-27T15:00:00Z","closed_at":"2026-12-27T23:00:00Z","standing":"signed_off","replayed":25,"discrepancies":[],"make_goods":[{"id":"01a2cc89-d556-7551-abff-28de50e3da4c","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","at":"2026-12-27T19:00:00Z","by":"pit","amount":"5.00","player":null,"finding":"01a2cc89-d53d-7f68-a173-e4d354d9c7c3","round":"01a2cc89-d53d-7a35-8539-c24ba284f692","round_table":"BJ01","number":12,"seat":1,"rider":null,"reversed":true,"guesses":[]},{"id":"01a2cc89-d586-75ac-b41a-13a4ef21f67d","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","at":"2026-12-27T19:00:00Z","by":"pit","amount":"5.00","player":null,"finding":"01a2cc89-d53d-7f68-a173-e4d354d9c7c3","round":"01a2cc89-d53d-7a35-8539-c24ba284f692","round_table":"BJ01","number":12,"seat":1,"rider":null,"reversed":false,"guesses":[]},{"id":"01a2cc89-d654-77a4-bf89-bb122650b38d","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","at":"2026-12-27T21:00:00Z","by":"pit","amount":"20.00","player":"P-5","finding":"01a2cc89-d63f-7df6-9acf-35f78b403457","round":"01a2cc89-d63f-7449-8a6b-f49dd1eb0511","round_table":"BJ01","number":20,"seat":1,"rider":1,"reversed":false,"guesses":[]}]},{"status":"counted","rounds":1,"payouts":{"total":3,"observed":3},"opener":"11100.00","fills":"0.00","credits":"0.00","closer":"9800.00","buy_ins":"0.00","drop":"0.00","coverage":"partial","win":{"due":"-35.00","rulings":"0.00","paid":"-1275.00","unrecorded":"-25.00","counted":"-1300.00","uncertain":"0.00"},"variance":{"payouts":"-1240.00","tray":null,"drop":"0.00"},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","table":"BJ01","gaming_day":"2026-12-27","opened_at":"2026-12-27T23:00:00Z","closed_at":"2026-12-28T04:00:00Z","standing":"signed_off","replayed":1,"discrepancies":[],"make_goods":[]},{"status":"open","rounds":1,"payouts":{"total":1,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":null,"buy_ins":"0.00","drop":null,"coverage":"full","win":{"due":"10.00","rulings":"0.00","paid":"10.00","unrecorded":"0.00","counted":null,"uncertain":"0.00"},"variance":{"payouts":"0.00","tray":null,"drop":null},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","table":"BJ01","gaming_day":"2026-12-31","opened_at":"2026-12-31T14:38:37.161977Z","closed_at":null,"standing":"preliminary","replayed":2,"discrepancies":[],"make_goods":[]},{"status":"counted","rounds":1,"payouts":{"total":1,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"-10.00","rulings":"0.00","paid":"-10.00","unrecorded":"0.00","counted":"0.00","uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"10.00","drop":"0.00"},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","table":"BJ02","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"counted","replayed":1,"discrepancies":[],"make_goods":[]},{"status":"counted","rounds":4,"payouts":{"total":4,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"25.00","rulings":"0.00","paid":"25.00","unrecorded":"0.00","counted":"0.00","uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"-25.00","drop":"0.00"},"coupons":"10.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","table":"BJ03","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"counted","replayed":4,"discrepancies":[],"make_goods":[]},{"status":"open","rounds":1,"payouts":{"total":1,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":null,"buy_ins":"0.00","drop":null,"coverage":"full","win":{"due":"10.00","rulings":"0.00","paid":"10.00","unrecorded":"0.00","counted":null,"uncertain":"0.00"},"variance":{"payouts":"0.00","tray":null,"drop":null},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-dea8-70aa-a60f-6aeb5523690a","table":"BJ03","gaming_day":"2026-12-31","opened_at":"2026-12-31T14:38:37.220531Z","closed_at":null,"standing":"preliminary","replayed":1,"discrepancies":[],"make_goods":[]},{"status":"counted","rounds":1,"payouts":{"total":1,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"10.00","rulings":"0.00","paid":"10.00","unrecorded":"0.00","counted":"0.00","uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"-10.00","drop":"0.00"},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","table":"BJ04","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"counted","replayed":1,"discrepancies":[],"make_goods":[]},{"status":"open","rounds":0,"payouts":{"total":0,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":null,"buy_ins":"0.00","drop":null,"coverage":"full","win":{"due":"0.00","rulings":"0.00","paid":"0.00","unrecorded":"0.00","counted":null,"uncertain":"0.00"},"variance":{"payouts":"0.00","tray":null,"drop":null},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-de95-7687-9417-2eca73d17d46","table":"BJ04","gaming_day":"2026-12-31","opened_at":"2026-12-31T14:38:37.201696Z","closed_at":null,"standing":"preliminary","replayed":1,"discrepancies":[],"make_goods":[]},{"status":"counted","rounds":2,"payouts":{"total":2,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"-20.00","rulings":"0.00","paid":"-20.00","unrecorded":"0.00","counted":"0.00","uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"20.00","drop":"0.00"},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","table":"BJ05","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"counted","replayed":2,"discrepancies":[],"make_goods":[]},{"status":"open","rounds":2,"payouts":{"total":2,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":null,"buy_ins":"0.00","drop":null,"coverage":"full","win":{"due":"-20.00","rulings":"0.00","paid":"-20.00","unrecorded":"0.00","counted":null,"uncertain":"0.00"},"variance":{"payouts":"0.00","tray":null,"drop":null},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-de82-7469-9db8-f624d9fdfef0","table":"BJ05","gaming_day":"2026-12-31","opened_at":"2026-12-31T14:38:37.182760Z","closed_at":null,"standing":"preliminary","replayed":2,"discrepancies":[],"make_goods":[]},{"status":"closed","rounds":2,"payouts":{"total":4,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":null,"coverage":"full","win":{"due":"3.00","rulings":"0.00","paid":"3.00","unrecorded":"0.00","counted":null,"uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"-3.00","drop":null},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-db43-7395-852d-abf3b2e37aa4","table":"BJ06","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"preliminary","replayed":2,"discrepancies":[],"make_goods":[]},{"status":"counted","rounds":7,"payouts":{"total":9,"observed":0},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"full","win":{"due":"95.00","rulings":"0.00","paid":"95.00","unrecorded":"0.00","counted":"0.00","uncertain":"0.00"},"variance":{"payouts":"0.00","tray":"-95.00","drop":"0.00"},"coupons":"10.00","coupons_counted":"20.00","coupon_variance":"10.00","inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false,"id":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","table":"BJ07","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T17:00:00Z","standing":"counted","replayed":7,"discrepancies":[],"make_goods":[]},{"status":"counted","rounds":2,"payouts":{"total":2,"observed":1},"opener":"10000.00","fills":"0.00","credits":"0.00","closer":"10000.00","buy_ins":"0.00","drop":"0.00","coverage":"partial","win":{"due":"-30.00","rulings":"0.00","paid":"-30.00","unrecorded":"30.00","counted":"0.00","uncertain":"10.00"},"variance":{"payouts":"0.00","tray":null,"drop":"0.00"},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":2,"assumed_rounds":1,"tray_within_uncertain":false,"id":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","table":"READ","gaming_day":"2026-12-29","opened_at":"2026-12-29T15:00:00Z","closed_at":"2026-12-29T19:00:00Z","standing":"counted","replayed":3,"discrepancies":[],"make_goods":[]}],"corrections":[{"entry":"01a2cc89-d84d-749f-9551-da62e62b2a78","kind":"closer_corrected","gaming_day":"2026-12-31","signed_off":false,"at":"2026-12-31T14:38:35.594443Z","table":"BJ01","game":"shoe","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","corrects_day":"2026-12-27","reason":"found on the recount","due":"0.00","mispays":"0.00","opener":"0.00","fills":"0.00","credits":"0.00","closer":"100.00","buy_ins":"0.00","drop":"0.00","win":"100.00"},{"entry":"01a2cc89-d87c-784d-b8ec-e02e33943a5e","kind":"buy_in_reversed","gaming_day":"2026-12-31","signed_off":false,"at":"2026-12-31T14:38:35.634423Z","table":"BJ01","game":"shoe","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects_day":"2026-12-27","reason":"misread","due":"0.00","mispays":"0.00","opener":"0.00","fills":"0.00","credits":"0.00","closer":"0.00","buy_ins":"-11000.00","drop":"0.00","win":"0.00"},{"entry":"01a2cc89-d888-7d54-9ef8-5d2d36d9f971","kind":"exchange_corrected","gaming_day":"2026-12-31","signed_off":false,"at":"2026-12-31T14:38:35.634423Z","table":"BJ01","game":"shoe","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects_day":"2026-12-27","reason":"misread","due":"0.00","mispays":"0.00","opener":"0.00","fills":"0.00","credits":"0.00","closer":"0.00","buy_ins":"10900.00","drop":"0.00","win":"0.00"}],"cage_corrections":[],"findings":[{"id":"01a2cc89-c2c1-7c57-b7ce-7e8a116c9edf","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"tray_below_zero","amount":"950.00","status":"open","dealer":"D-114","player":null,"detail":"The books put the tray at -950.00. Is a fill missing?","rider":null,"guesses":[]},{"id":"01a2cc89-d49c-7f1b-8ead-5591555f69c2","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49c-78f1-a65b-0a70908b8c1c","number":4,"seat":1,"code":"bet_out_of_limits","amount":"6000.00","status":"open","dealer":"D-114","player":null,"detail":"Seat 1 bet 6000.00, above the table's maximum of 5000.00.","rider":null,"guesses":[]},{"id":"01a2cc89-d49d-7118-a447-388157520fa8","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49c-78f1-a65b-0a70908b8c1c","number":4,"seat":1,"code":"overpaid","amount":"500.00","status":"open","dealer":"D-114","player":null,"detail":"Seat 1 was settled as a win of 6500.00, but it was due a win of 6000.00.","rider":null,"guesses":[]},{"id":"01a2cc89-d49d-77f5-b77b-847703c50573","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49d-745d-a923-4c3a6c17562c","number":5,"seat":1,"code":"rule_breach","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"Seat 1 surrendered, which is not on offer (event 4).","rider":null,"guesses":[]},{"id":"01a2cc89-d49d-7ee0-b51f-21571e49ceb6","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49d-7b12-ac1e-d4025a075789","number":6,"seat":null,"code":"dealer_stood_early","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The dealer stood on 16 and had to draw. The round is settled as the cards lie.","rider":null,"guesses":[]},{"id":"01a2cc89-d49e-75ca-b4da-305e86730b0b","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49e-7258-920c-f45f51bce39c","number":7,"seat":null,"code":"dealer_overdrew","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The dealer had to stand, so the card of event 5 is not counted.","rider":null,"guesses":[]},{"id":"01a2cc89-d49e-7e92-a375-0bc8f6dba644","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49e-7a43-842f-f6a605415554","number":8,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The round was voided: misdeal","rider":null,"guesses":[]},{"id":"01a2cc89-d49f-765d-88b2-20945fb35459","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49f-71aa-8cca-2d23e5064d14","number":9,"seat":null,"code":"missed_natural","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"A player drew although the dealer's first two cards made a natural.","rider":null,"guesses":[]},{"id":"01a2cc89-d49f-7eef-aedb-777e073a8999","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d49f-7a98-b644-1ef7b27e70f3","number":10,"seat":null,"code":"hole_card_not_shown","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The round was settled without the hole card being shown.","rider":null,"guesses":[]},{"id":"01a2cc89-d4a0-744c-b321-8694bca45b99","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d4a0-71bf-8113-13e2d6374a39","number":11,"seat":null,"code":"dealt_out_of_order","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"The card of event 0 went to the dealer out of the order of the deal.","rider":null,"guesses":[]},{"id":"01a2cc89-d53d-7f68-a173-e4d354d9c7c3","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d53d-7a35-8539-c24ba284f692","number":12,"seat":1,"code":"underpaid","amount":"5.00","status":"open","dealer":"D-200","player":null,"detail":"Seat 1 was settled as a win of 15.00, but it was due a win of 20.00.","rider":null,"guesses":[]},{"id":"01a2cc89-d5a5-7aab-bc66-f41e4bd03fd9","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d598-71d6-9b9b-741c8bd89679","number":13,"seat":1,"code":"ruling","amount":"10.00","status":"open","dealer":"D-200","player":null,"detail":"Seat 1 was ruled due 10.00 (event 6): card exposed","rider":null,"guesses":[]},{"id":"01a2cc89-d5be-7beb-9d6d-b546614dde0e","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d5ae-797d-b256-5f7fe4c4e810","number":14,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The round was voided: misdeal","rider":null,"guesses":[]},{"id":"01a2cc89-d5d3-7112-85d8-a51e137d2297","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d5c5-7b9f-8a88-73b9a4695b54","number":15,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The round was voided: a card was misread","rider":null,"guesses":[]},{"id":"01a2cc89-d5f5-7196-9cc8-9b90d73dfcf5","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d5e7-7cf4-a421-9a97f8afa58c","number":17,"seat":1,"code":"bet_changed","amount":"5.00","status":"open","dealer":"D-200","player":null,"detail":"Seat 1 changed its bet from 10.00 to 15.00 after the first card (event 7). It is settled on what it had bet at the first card.","rider":null,"guesses":[]},{"id":"01a2cc89-d5fd-74aa-a647-e34be8f3f44f","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d5fc-7b4e-a7a7-24f010e84d57","number":18,"seat":null,"code":"hole_card_exposed","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The undo of event 7 went back to before the hole card was shown.","rider":null,"guesses":[]},{"id":"01a2cc89-d627-72f5-b7ca-c5629eb4f4f8","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d626-7f0e-a189-5b29a951650c","number":19,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The round was voided: misdeal","rider":null,"guesses":[]},{"id":"01a2cc89-d627-77b3-8f42-e7bd34d5842f","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d626-7f0e-a189-5b29a951650c","number":19,"seat":2,"code":"barred_patron","amount":null,"status":"open","dealer":"D-200","player":"P-3","detail":"The patron with card P-3 is barred. They bet at BJ01.","rider":null,"guesses":[]},{"id":"01a2cc89-d63f-7df6-9acf-35f78b403457","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d63f-7449-8a6b-f49dd1eb0511","number":20,"seat":1,"code":"underpaid","amount":"20.00","status":"open","dealer":"D-200","player":"P-5","detail":"Seat 1, rider 1 was settled as a win of 40.00, but it was due a win of 60.00.","rider":1,"guesses":[]},{"id":"01a2cc89-d654-74d0-a772-8a55382b3444","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"unusual_make_good","amount":"20.00","status":"open","dealer":"D-200","player":"P-5","detail":"20.00 was made good for seat 1, rider 1 of round 20 at BJ01. It is above the tray threshold.","rider":null,"guesses":[]},{"id":"01a2cc89-d66d-7b67-86d5-8053efbc5938","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d662-7059-8a1f-52b9212e71d9","number":21,"seat":1,"code":"ruling","amount":"0.00","status":"open","dealer":"D-200","player":"P-5","detail":"Seat 1, rider 1 was ruled due 0.00 (event 7): card exposed","rider":1,"guesses":[]},{"id":"01a2cc89-d694-7f4d-9de4-141d6637eb26","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":"01a2cc89-d68c-751f-bbce-12ba7b1e2fc9","number":24,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-200","player":null,"detail":"The round was voided: misdeal","rider":null,"guesses":[]},{"id":"01a2cc89-d760-715c-9dde-e0376261adb3","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","gaming_day":"2026-12-27","round":"01a2cc89-d75f-7a3c-bf6a-330bca461b10","number":26,"seat":1,"code":"underpaid","amount":"10.00","status":"open","dealer":"D-114","player":"P-5","detail":"Seat 1, rider 1 was settled as a push, but it was due a win of 10.00.","rider":1,"guesses":[]},{"id":"01a2cc89-d760-731d-b9dc-6d08de4c47f4","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","gaming_day":"2026-12-27","round":"01a2cc89-d75f-7a3c-bf6a-330bca461b10","number":26,"seat":4,"code":"overpaid","amount":"1250.00","status":"open","dealer":"D-114","player":"P-2","detail":"Seat 4 was settled as a win of 1250.00, but it was due a push.","rider":null,"guesses":[]},{"id":"01a2cc89-d7cd-764d-8d17-ada2b6013bec","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"count_changed","amount":"11000.00","status":"open","dealer":null,"player":null,"detail":"The box was agreed to hold 11000.00. Its count was reversed: the wrong box","rider":null,"guesses":[]},{"id":"01a2cc89-d7fc-7af4-9804-09a44697840d","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"drop_variance","amount":"100.00","status":"resolved","dealer":null,"player":null,"detail":"The drop is 100.00 short against the buy-ins.","rider":null,"guesses":[]},{"id":"01a2cc89-d853-7aee-9456-7d82e2a8a969","table":"BJ01","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"changed_after_sign_off","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"Gaming day 2026-12-27 was signed off with this shift in it. Its closer was corrected to 9900.00: found on the recount","rider":null,"guesses":[]},{"id":"01a2cc89-d888-70d7-8290-7a670f6ded73","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"changed_after_sign_off","amount":null,"status":"resolved","dealer":null,"player":null,"detail":"Gaming day 2026-12-27 was signed off with this shift in it. Buy-in: 11000.00 (cash) for P-1 was corrected to 10900.00 (cash) for P-1: misread","rider":null,"guesses":[]},{"id":"01a2cc89-d99d-7e53-9e91-cf5eda4125b9","table":"BJ01","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","gaming_day":"2026-12-27","round":null,"number":null,"seat":null,"code":"self_review","amount":null,"status":"open","dealer":null,"player":null,"detail":"reviewer resolved a finding that concerns their own badge, B-pit: Gaming day 2026-12-27 was signed off with this shift in it. Buy-in: 11000.00 (cash) for P-1 was corrected to 10900.00 (cash) for P-1: misread","rider":null,"guesses":[]},{"id":"01a2cc89-de75-74b3-bc69-b26885ddc3fe","table":"BJ01","shift":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","gaming_day":"2026-12-31","round":null,"number":null,"seat":null,"code":"opener_differs","amount":"100.00","status":"open","dealer":null,"player":null,"detail":"The opener is 10000.00, and the last closer was 9900.00.","rider":null,"guesses":[]},{"id":"01a2cc89-d9be-7a6d-88da-d022c3fe7168","table":"BJ02","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","gaming_day":"2026-12-29","round":"01a2cc89-d9be-74a1-b9a9-d08e12fc9428","number":1,"seat":null,"code":"impossible_card","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"The TS dealt at event 2 is one more than the shoe holds.","rider":null,"guesses":[]},{"id":"01a2cc89-d9d5-7088-bdcc-0cdbdff2c61d","table":"BJ02","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"10.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 10.00 over.","rider":null,"guesses":[]},{"id":"01a2cc89-da2e-7a41-9bb4-0514e0fcbefd","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","gaming_day":"2026-12-29","round":"01a2cc89-da2e-7762-8f92-778a72f2a92f","number":4,"seat":1,"code":"rule_breach","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"Seat 1 doubled on a hand other than a hard 11 (event 3).","rider":null,"guesses":[]},{"id":"01a2cc89-da47-7829-8622-0c9a0062750d","table":"BJ03","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"25.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 25.00 short.","rider":null,"guesses":[]},{"id":"01a2cc89-df3a-73a6-91a9-785627dddb9e","table":"BJ03","shift":"01a2cc89-dea8-70aa-a60f-6aeb5523690a","gaming_day":"2026-12-31","round":null,"number":null,"seat":null,"code":"unplaced_card","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"A drawn card was not placed: its sender says that something before it is missing. Log what is missing by hand.","rider":null,"guesses":[]},{"id":"01a2cc89-dab3-71be-b864-0de1aacfd41c","table":"BJ04","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"10.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 10.00 short.","rider":null,"guesses":[]},{"id":"01a2cc89-db17-7085-9b2b-8da5ad04552f","table":"BJ05","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"20.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 20.00 over.","rider":null,"guesses":[]},{"id":"01a2cc89-debf-7f2c-be93-c0254c45475b","table":"BJ05","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","gaming_day":"2026-12-31","round":"01a2cc89-debf-76ad-b0f9-0b42dbf82093","number":3,"seat":1,"code":"barred_patron","amount":null,"status":"open","dealer":"D-114","player":"P-3","detail":"The patron with card P-3 is barred. They bet at BJ05.","rider":null,"guesses":[]},{"id":"01a2cc89-df00-7eaa-9fca-f935e0345561","table":"BJ05","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","gaming_day":"2026-12-31","round":null,"number":null,"seat":null,"code":"card_exposed","amount":null,"status":"open","dealer":"D-114","player":null,"detail":"A request was refused that might have been taken with other secret cards, so the refusal told something of them (journal record 16).","rider":null,"guesses":[]},{"id":"01a2cc89-db61-7b7d-a86b-83c52da2786d","table":"BJ06","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","gaming_day":"2026-12-29","round":"01a2cc89-db61-767f-b818-7819115a224a","number":2,"seat":null,"code":"bank_not_rotated","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"P-9 banked 2 rounds in a row, and the rules allow 1.","rider":null,"guesses":[]},{"id":"01a2cc89-dba9-717b-98d7-54006e7230d4","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dba8-7c59-967c-c7edb6775b6a","number":2,"seat":1,"code":"rule_breach","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"Seat 1 played on with a natural (event 4).","rider":null,"guesses":[]},{"id":"01a2cc89-dbb1-7777-aac8-62906a77c06d","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dbb1-728c-8408-5c271c64a1c5","number":3,"seat":2,"code":"extra_card","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"The card of event 5 went to seat 2, which has no bet. The round is settled without it.","rider":null,"guesses":[]},{"id":"01a2cc89-dbb8-78a7-ac67-09ec44b2196e","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dbb8-7400-ae47-38f45a0c9b87","number":4,"seat":1,"code":"missing_card","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"Seat 1 was owed a card when play moved on (event 5). It is settled as it lies.","rider":null,"guesses":[]},{"id":"01a2cc89-dbbf-73c5-ae40-b3882c6f6b31","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dbbe-7e88-95b7-3eae161df6d2","number":5,"seat":null,"code":"dealt_out_of_order","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"Play began before the dealer had his hole card (event 3).","rider":null,"guesses":[]},{"id":"01a2cc89-dbdd-7574-91f7-2c559e6187a1","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dbdc-7f35-9a6f-10fb805b5ff6","number":6,"seat":1,"code":"bet_out_of_limits","amount":"15.00","status":"open","dealer":"D-300","player":null,"detail":"Seat 1 bet 15.00 on buster, above its opening bet of 10.00.","rider":null,"guesses":[]},{"id":"01a2cc89-dbdd-7fae-a5f5-708846711fff","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":"01a2cc89-dbdd-7afb-be19-afacf128a61d","number":7,"seat":1,"code":"bet_out_of_limits","amount":"50.00","status":"open","dealer":"D-300","player":null,"detail":"Seat 1 bet 50.00 on buster, above the table's maximum of 25.00 for a side bet.","rider":null,"guesses":[]},{"id":"01a2cc89-dbfa-7993-a754-afeca6b805b5","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"tray_variance","amount":"95.00","status":"open","dealer":"D-300","player":null,"detail":"The tray is 95.00 short.","rider":null,"guesses":[]},{"id":"01a2cc89-dc25-7c48-aa15-68d1733cf741","table":"BJ07","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"coupon_variance","amount":"10.00","status":"open","dealer":"D-300","player":null,"detail":"The coupons in the box are 10.00 over against those of the rounds.","rider":null,"guesses":[]},{"id":"01a2cc89-dd6b-719c-847b-89ac85f6f683","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","gaming_day":"2026-12-29","round":null,"number":null,"seat":null,"code":"unplaced_card","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"A card is missing before a drawn card: its sequence 8 comes after a gap, as 7 has not come. Check the rounds on either side of it.","rider":null,"guesses":[]},{"id":"01a2cc89-dd80-7aab-bb19-7779f84ddf12","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","gaming_day":"2026-12-29","round":"01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8","number":3,"seat":null,"code":"voided","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"The round was voided: The shoe failed to read a card of this round, or the card did not arrive.","rider":null,"guesses":["inferred","assumed"]},{"id":"01a2cc89-dd80-7c93-bb9b-bb41559008b3","table":"READ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","gaming_day":"2026-12-29","round":"01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8","number":3,"seat":null,"code":"cards_do_not_fit","amount":null,"status":"open","dealer":"D-300","player":null,"detail":"The shoe failed to read a card of this round, or the card did not arrive. The round is void, and its cards are kept. Enter it again as it was played.","rider":null,"guesses":["inferred","assumed"]}],"discrepancies":[]}	\N	{}	\N	0	\N	01a2cc8b-6ae1-70e4-86b5-a06b2ee0d711	t
01a2cc8b-6ba6-764d-be5c-766b14720530	dealers	2026-12-27	2026-12-29	\N	\N	f	auditor	2026-12-31 14:40:18.854365+00	done	2026-12-31 14:40:19.63524+00	2	2	2026-12-31 14:40:19.643483+00	{"kind":"dealers","dealers":[{"dealer":"D-114","hours":8.0,"rounds":11,"rounds_per_hour":null,"voided":1,"payouts":{"total":14,"observed":5},"overpaid":{"count":2,"amount":"1750.00"},"underpaid":{"count":1,"amount":"10.00"},"other_findings":7,"misdeals":1,"tips":{"count":0,"staked":"0.00","won":"0.00"},"inferred":{"rounds":0,"voided":0}},{"dealer":"D-200","hours":5.0,"rounds":10,"rounds_per_hour":null,"voided":4,"payouts":{"total":18,"observed":4},"overpaid":{"count":0,"amount":"0.00"},"underpaid":{"count":2,"amount":"25.00"},"other_findings":3,"misdeals":0,"tips":{"count":4,"staked":"4.00","won":"3.50"},"inferred":{"rounds":0,"voided":0}},{"dealer":"D-300","hours":16.0,"rounds":19,"rounds_per_hour":1.4,"voided":1,"payouts":{"total":23,"observed":1},"overpaid":{"count":0,"amount":"0.00"},"underpaid":{"count":0,"amount":"0.00"},"other_findings":9,"misdeals":3,"tips":{"count":2,"staked":"2.00","won":"0.00"},"inferred":{"rounds":2,"voided":1}}],"total":{"dealer":null,"hours":29.0,"rounds":40,"rounds_per_hour":1.4,"voided":6,"payouts":{"total":55,"observed":10},"overpaid":{"count":2,"amount":"1750.00"},"underpaid":{"count":3,"amount":"35.00"},"other_findings":19,"misdeals":4,"tips":{"count":6,"staked":"6.00","won":"3.50"},"inferred":{"rounds":2,"voided":1}}}	\N	{}	\N	0	\N	01a2cc8b-6ba6-764d-be5c-766b14720530	t
01a2cc8b-6be6-79fd-a88c-f2b8b4c12cac	trial_balance	2026-12-27	2026-12-31	\N	\N	f	auditor	2026-12-31 14:40:18.918587+00	done	2026-12-31 14:40:19.903933+00	1	1	2026-12-31 14:40:19.909808+00	{"kind":"trial_balance","balanced":true,"totals":{"cash":"0.00","chips":"0.00","markers":"0.00"},"chips_outstanding":"14346.50","accounts":[{"code":"cage_cash","asset":"cash","opening":"0.00","received":"29250.50","given":"16401.00","closing":"12849.50","difference":"0.00"},{"code":"drop:BJ01","asset":"cash","opening":"0.00","received":"22150.00","given":"22150.00","closing":"0.00","difference":"0.00"},{"code":"drop:BJ02","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop:BJ03","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop:BJ04","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop:BJ05","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop:BJ06","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop:BJ07","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop:OLD","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop:READ","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop_over_short:BJ01","asset":"cash","opening":"0.00","received":"11000.00","given":"11000.00","closing":"0.00","difference":"0.00"},{"code":"drop_over_short:BJ02","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop_over_short:BJ03","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop_over_short:BJ04","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop_over_short:BJ05","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop_over_short:BJ06","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop_over_short:BJ07","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop_over_short:OLD","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"drop_over_short:READ","asset":"cash","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"patrons_cash","asset":"cash","opening":"0.00","received":"16551.00","given":"29400.50","closing":"-12849.50","difference":"0.00"},{"code":"banker:BJ01","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"banker:BJ02","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"banker:BJ03","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"banker:BJ04","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"banker:BJ05","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"banker:BJ06","asset":"chips","opening":"0.00","received":"25.00","given":"12.00","closing":"13.00","difference":"0.00"},{"code":"banker:BJ07","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"banker:OLD","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"banker:READ","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"cage","asset":"chips","opening":"0.00","received":"1006501.00","given":"600950.50","closing":"405550.50","difference":"0.00"},{"code":"issued","asset":"chips","opening":"0.00","received":"500200.00","given":"1000100.00","closing":"-499900.00","difference":"0.00"},{"code":"over_short:BJ01","asset":"chips","opening":"0.00","received":"18891.00","given":"18991.00","closing":"-100.00","difference":"0.00"},{"code":"over_short:BJ02","asset":"chips","opening":"0.00","received":"0.00","given":"10.00","closing":"-10.00","difference":"0.00"},{"code":"over_short:BJ03","asset":"chips","opening":"0.00","received":"25.00","given":"0.00","closing":"25.00","difference":"0.00"},{"code":"over_short:BJ04","asset":"chips","opening":"0.00","received":"10.00","given":"0.00","closing":"10.00","difference":"0.00"},{"code":"over_short:BJ05","asset":"chips","opening":"0.00","received":"0.00","given":"20.00","closing":"-20.00","difference":"0.00"},{"code":"over_short:BJ06","asset":"chips","opening":"0.00","received":"3.00","given":"0.00","closing":"3.00","difference":"0.00"},{"code":"over_short:BJ07","asset":"chips","opening":"0.00","received":"95.00","given":"0.00","closing":"95.00","difference":"0.00"},{"code":"over_short:OLD","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"over_short:READ","asset":"chips","opening":"0.00","received":"30.00","given":"30.00","closing":"0.00","difference":"0.00"},{"code":"players","asset":"chips","opening":"0.00","received":"7200.50","given":"5401.00","closing":"1799.50","difference":"0.00"},{"code":"players:BJ01","asset":"chips","opening":"0.00","received":"31791.00","given":"19151.00","closing":"12640.00","difference":"0.00"},{"code":"players:BJ02","asset":"chips","opening":"0.00","received":"10.00","given":"0.00","closing":"10.00","difference":"0.00"},{"code":"players:BJ03","asset":"chips","opening":"0.00","received":"20.00","given":"55.00","closing":"-35.00","difference":"0.00"},{"code":"players:BJ04","asset":"chips","opening":"0.00","received":"0.00","given":"10.00","closing":"-10.00","difference":"0.00"},{"code":"players:BJ05","asset":"chips","opening":"0.00","received":"50.00","given":"10.00","closing":"40.00","difference":"0.00"},{"code":"players:BJ06","asset":"chips","opening":"0.00","received":"10.00","given":"26.00","closing":"-16.00","difference":"0.00"},{"code":"players:BJ07","asset":"chips","opening":"0.00","received":"75.00","given":"170.00","closing":"-95.00","difference":"0.00"},{"code":"players:OLD","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"players:READ","asset":"chips","opening":"0.00","received":"40.00","given":"40.00","closing":"0.00","difference":"0.00"},{"code":"tray:BJ01","asset":"chips","opening":"0.00","received":"31891.00","given":"21881.00","closing":"10010.00","difference":"0.00"},{"code":"tray:BJ02","asset":"chips","opening":"0.00","received":"10010.00","given":"10.00","closing":"10000.00","difference":"0.00"},{"code":"tray:BJ03","asset":"chips","opening":"0.00","received":"10055.00","given":"45.00","closing":"10010.00","difference":"0.00"},{"code":"tray:BJ04","asset":"chips","opening":"0.00","received":"10010.00","given":"10.00","closing":"10000.00","difference":"0.00"},{"code":"tray:BJ05","asset":"chips","opening":"0.00","received":"10030.00","given":"50.00","closing":"9980.00","difference":"0.00"},{"code":"tray:BJ06","asset":"chips","opening":"0.00","received":"10003.00","given":"3.00","closing":"10000.00","difference":"0.00"},{"code":"tray:BJ07","asset":"chips","opening":"0.00","received":"10170.00","given":"170.00","closing":"10000.00","difference":"0.00"},{"code":"tray:OLD","asset":"chips","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"tray:READ","asset":"chips","opening":"0.00","received":"10040.00","given":"40.00","closing":"10000.00","difference":"0.00"},{"code":"cage_checks","asset":"markers","opening":"0.00","received":"50.00","given":"0.00","closing":"50.00","difference":"0.00"},{"code":"cage_markers","asset":"markers","opening":"0.00","received":"600.00","given":"400.00","closing":"200.00","difference":"0.00"},{"code":"markers:BJ01","asset":"markers","opening":"0.00","received":"550.00","given":"550.00","closing":"0.00","difference":"0.00"},{"code":"markers:BJ02","asset":"markers","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"markers:BJ03","asset":"markers","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"markers:BJ04","asset":"markers","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"markers:BJ05","asset":"markers","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"markers:BJ06","asset":"markers","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"markers:BJ07","asset":"markers","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"markers:OLD","asset":"markers","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"markers:READ","asset":"markers","opening":"0.00","received":"0.00","given":"0.00","closing":"0.00","difference":"0.00"},{"code":"patrons_checks","asset":"markers","opening":"0.00","received":"0.00","given":"50.00","closing":"-50.00","difference":"0.00"},{"code":"patrons_credit","asset":"markers","opening":"0.00","received":"350.00","given":"550.00","closing":"-200.00","difference":"0.00"},{"code":"written_off","asset":"markers","opening":"0.00","received":"200.00","given":"200.00","closing":"0.00","difference":"0.00"}]}	\N	{}	\N	0	\N	01a2cc8b-6be6-79fd-a88c-f2b8b4c12cac	t
\.

COPY public.audit_reportpart (id, key, attempts, result, report_id) FROM stdin;
\.

COPY public.audit_sealed (journal, size, note, signed_at, table_id) FROM stdin;
table/OLD	0	pitbook/f0e3d0430666261d/table/OLD\n0\n47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=\n\n— pitbook/f0e3d0430666261d VTs73FFNj21B6yaJhndpTZS2Uwwan8FNZZJ3zWNx+fHl2mx61sJwTY6k90qyMv3lcEcmqo5f9ofKvDP9KcD2erNfDQg=\n	2026-12-31 14:39:12.786414+00	8
table/READ	26	pitbook/f0e3d0430666261d/table/READ\n26\nGP4dQu2g4qghAeNh24fFJ5yLKlbviaZEdwxL8lZ8K9c=\n\n— pitbook/f0e3d0430666261d VTs73KGLx7twg9ULDiaIVQ1j2WAJV6Ut2akbgwbacdnXyuYFZ66m9rsAzntMW1iFoJdeUo3V1H95Gcv8xZgp42xWawE=\n	2026-12-31 14:39:12.798215+00	9
house	100	pitbook/f0e3d0430666261d/house\n100\nwovaYKCTBPhrxRLvlGuut2CvXpnkPuTzfPakyBVcqjk=\n\n— pitbook/f0e3d0430666261d VTs73DKd3UbDy2UB8j95n9msdhSxcXNPHy+I7HVlPdOjSYLWI46LNKOoPP94Yr1MJofCGUP9mUL4wbEv4jZ0ANYjmg0=\n	2026-12-31 14:39:12.811936+00	\N
table/BJ01	114	pitbook/f0e3d0430666261d/table/BJ01\n114\nhAql8m5pnYq5gYxbOm9VX+FpO9MANF0OsCmPNOIUIxA=\n\n— pitbook/f0e3d0430666261d VTs73MSABkfCmVoBktSDJefFNdFnGNqXSDDkgVCa4ohVkjptdwKH1v3LHz3gulHevHW+2CFEHMvqIRN9A5YPzx3IJww=\n	2026-12-31 14:39:12.701873+00	1
table/BJ02	8	pitbook/f0e3d0430666261d/table/BJ02\n8\ngSXw7iA6l7SGCxpWywHnbYig3Ai9yiwnHeKM0zlQm+o=\n\n— pitbook/f0e3d0430666261d VTs73PuLArAhxwvk2jmHcFvZGDnoZuVP2yiIApNLpHSOQrQEtR8rpYs1vqTSTB8FcnLy6r34iRHRsB/921ojsfg3Owc=\n	2026-12-31 14:39:12.715096+00	2
table/BJ03	17	pitbook/f0e3d0430666261d/table/BJ03/restore-1\n17\nZ/nXDWnrTho2nIUztSdh1svKcrEbatGflk/6LymwTqQ=\n\n— pitbook/f0e3d0430666261d VTs73EST9XqGRmyhh5p+nks7HJF1h8Hm+1vvmojPtz88S15VQxyZOMADuNDqx4671CGUKg409O1nYI/PApddQdc4xQ4=\n	2026-12-31 14:39:12.726844+00	3
table/BJ04	10	pitbook/f0e3d0430666261d/table/BJ04\n10\nxPC8KA8dSXKk8Asxb+y1zUwdu9jJ6JeeXmZEnPAccqQ=\n\n— pitbook/f0e3d0430666261d VTs73JI/Lf3AIQQ02NSJ+8/sEcMtfR3dramycmHVuwklvLTWp1PD4UWA7q6g9XqHc4B4473EZ8Ce2+gDoNfmSaVHog8=\n	2026-12-31 14:39:12.738911+00	4
table/BJ05	27	pitbook/f0e3d0430666261d/table/BJ05\n27\nN3lnekX41N1cNqbv+qxQW5KOHSv0y5bl9/tedApa6Ig=\n\n— pitbook/f0e3d0430666261d VTs73NHb/lD7eqU3kFeqnrmsnOeSr2aBujA7kNl9fEkTnfbskKAiRKRRmn11fcp7B2woLw7yfN0Dsoa5sYbM0JmVrgk=\n	2026-12-31 14:39:12.751201+00	5
table/BJ06	6	pitbook/f0e3d0430666261d/table/BJ06\n6\npl+VVvBt6Pjo7kVWkAunQZt0qeOadTrd/D82VOKhGMM=\n\n— pitbook/f0e3d0430666261d VTs73HrD1uokJSMnxEUmnVvVtYSCs+V+UaRvttzkpGDgi8sePArks6F15fFeGsvNvvxz0LLU/aUW8V4O6EZspeErDAk=\n	2026-12-31 14:39:12.763114+00	6
table/BJ07	17	pitbook/f0e3d0430666261d/table/BJ07\n17\ntTyVI7WU6s84O553t6bzEm286hCEHhkPoKTViOGyAjw=\n\n— pitbook/f0e3d0430666261d VTs73JKMlhNjwgVhIB5Vyot/8p2ShHfGKS6JBIJKvnliaR+A7qSB6LK0/tUJrwwt34gXcmdG4cviqZ/jGCkiYUVKnwI=\n	2026-12-31 14:39:12.774987+00	7
\.

COPY public.audit_study (id, cards, shoe_id, table_id) FROM stdin;
1	QH QS QH 7D 8S 6H 8D TC 3C 9H TD 7S AS 9C AH KC 9D 7H 5S 9S 6C 8C 4D 9C TS 9H 6D KC JS 6S JD JC JH 7C 9S TH 2D KH 5D 5D AD 4H KS 2S TS 8H 6H ?? QD 9H TD JD 8S KS 9H QD 8C TC 9D 7D KD QC 9C JC 8D TS 9H KD 8C 4C 7C 5H TD	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1
2	TS 9H TS 8C	01a2cc89-d9b7-701e-9aa7-e06611143b79	2
3	6S TH 5D 9C AS	01a2cc89-da0b-794f-870e-b5e5dc24b73f	3
4	8S AH 8D 7S 9C TD KS TC KH 6D 6C 9H 4D 9D 8H	01a2cc89-da25-74f9-9489-b909fce2cc34	3
5	TS 9H 9D KC	01a2cc89-da8d-7bfb-b84a-312f199b4733	4
6	6S 9H 7S KC 8S 5C 9D 6D KH 2C	01a2cc89-daf0-742d-b9f6-06a8b718d42d	5
7	TS 9H KD 8C TH 9D 7D KC	01a2cc89-db53-7559-aa78-4cbe4bd12121	6
8	8S 6H 8D 6C 3C 9H TD TH AH 9D KS TC 5S TH 9S QD 8H 5H 6S 9C 5D 8S JS 9D QS 8D	01a2cc89-db99-70eb-948f-4426884254fb	7
9	AS 6H KD 8C 2D TH AD 9H 8D 8H 2S	01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06	7
10	8S 6H 3C 7D KC 9H 2S 3S	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	9
11	2S 3S 4S 5S 6S 7S 8S 9S	01a2cc89-deb8-7005-bc5e-b3ed90db90bd	5
\.

COPY public.audit_theory (id, gaming_day, studied_at, rounds, win, variance, due, shift_id, shoe_id, coupon_wins) FROM stdin;
1	2026-12-29	2026-12-31 14:38:36.677338+00	1	9	1300000	-1000	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	\N	0
2	2026-12-29	2026-12-31 14:38:36.926106+00	1	9	1300000	-2000	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	0
3	2026-12-29	2026-12-31 14:38:35.96616+00	1	0	1300000	-1000	01a2cc89-d9a7-7de2-8228-bc28e8322b41	01a2cc89-d9b7-701e-9aa7-e06611143b79	0
4	2026-12-29	2026-12-31 14:38:36.3853+00	2	300	0	300	01a2cc89-db43-7395-852d-abf3b2e37aa4	01a2cc89-db53-7559-aa78-4cbe4bd12121	0
5	2026-12-29	2026-12-31 14:38:36.181598+00	1	8	1300000	1000	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	01a2cc89-da8d-7bfb-b84a-312f199b4733	0
6	2026-12-29	2026-12-31 14:38:36.286795+00	2	7	2600000	-2000	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	01a2cc89-daf0-742d-b9f6-06a8b718d42d	0
7	2026-12-31	2026-12-31 14:38:37.247245+00	1	3	1300000	-1000	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-deb8-7005-bc5e-b3ed90db90bd	0
8	2026-12-29	2026-12-31 14:38:36.051114+00	1	7	1300000	2000	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da0b-794f-870e-b5e5dc24b73f	0
9	2026-12-29	2026-12-31 14:38:36.077619+00	3	27	3900000	500	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da25-74f9-9489-b909fce2cc34	0
10	2026-12-27	2026-12-31 14:38:35.275111+00	20	2721	468145666425	-721600	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1000
11	2026-12-27	2026-12-31 14:38:35.348932+00	1	517	20748425000	-3500	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N	0
12	2026-12-29	2026-12-31 14:38:36.478792+00	5	72	17693000	0	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-db99-70eb-948f-4426884254fb	0
13	2026-12-29	2026-12-31 14:38:36.508778+00	2	465	181040225	9500	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06	1000
\.

COPY public.audit_upload (id, kind, name, sha256, "table", shift, at, by, result) FROM stdin;
01a2cc89-d744-7f39-ac73-521b7f7a64c2	dry_run	\N	734f4d8a54b76fcd647b88680ba620b5308490549dbda2715b57a51437eb0041	BJ01	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	2026-12-31 14:38:35.332757+00	pit	{"rounds":1,"due":"35.00","paid":"1275.00","findings":[{"round":"3","row":3,"seat":1,"code":"underpaid","amount":"10.00","detail":"Seat 1, rider 1 was settled as a push, but it was due a win of 10.00.","rider":1},{"round":"3","row":4,"seat":4,"code":"overpaid","amount":"1250.00","detail":"Seat 4 was settled as a win of 1250.00, but it was due a push.","rider":null}],"compared":0,"differences":[],"skipped":[],"entered_again":[],"unreported":0,"not_seen":0,"payouts":"net","ignored_columns":[],"suggestion":null,"partial":false,"guessed":0,"excused":0}
01a2cc89-d766-70bb-b11a-3daf44929b42	import	\N	734f4d8a54b76fcd647b88680ba620b5308490549dbda2715b57a51437eb0041	BJ01	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	2026-12-31 14:38:35.365976+00	pit	{"rounds":1,"due":"35.00","paid":"1275.00","findings":[{"round":"3","row":3,"seat":1,"code":"underpaid","amount":"10.00","detail":"Seat 1, rider 1 was settled as a push, but it was due a win of 10.00.","rider":1},{"round":"3","row":4,"seat":4,"code":"overpaid","amount":"1250.00","detail":"Seat 4 was settled as a win of 1250.00, but it was due a push.","rider":null}],"compared":0,"differences":[],"skipped":[],"entered_again":[],"unreported":0,"not_seen":0,"payouts":"net","ignored_columns":[],"suggestion":null,"partial":false,"guessed":0,"excused":0}
01a2cc89-d76f-79ca-a968-72039fb86443	review	\N	734f4d8a54b76fcd647b88680ba620b5308490549dbda2715b57a51437eb0041	\N	\N	2026-12-31 14:38:35.375565+00	auditor	{"rounds":1,"due":"35.00","paid":"1275.00","findings":[{"round":"3","row":3,"seat":1,"code":"underpaid","amount":"10.00","detail":"Seat 1, rider 1 was settled as a push, but it was due a win of 10.00.","rider":1},{"round":"3","row":4,"seat":4,"code":"overpaid","amount":"1250.00","detail":"Seat 4 was settled as a win of 1250.00, but it was due a push.","rider":null}],"compared":0,"differences":[],"skipped":[],"entered_again":[],"unreported":0,"not_seen":0,"payouts":"net","ignored_columns":[],"suggestion":null,"partial":false,"guessed":0,"excused":0}
01a2cc89-d77e-7576-94fa-ff76e447aa83	review	\N	734f4d8a54b76fcd647b88680ba620b5308490549dbda2715b57a51437eb0041	BJ01	\N	2026-12-31 14:38:35.390286+00	auditor	{"rounds":1,"due":"35.00","paid":"1275.00","findings":[{"round":"3","row":3,"seat":1,"code":"underpaid","amount":"10.00","detail":"Seat 1, rider 1 was settled as a push, but it was due a win of 10.00.","rider":1},{"round":"3","row":4,"seat":4,"code":"overpaid","amount":"1250.00","detail":"Seat 4 was settled as a win of 1250.00, but it was due a push.","rider":null}],"compared":1,"differences":[{"round":"3","round_id":"01a2cc89-d49b-7ed9-bdf2-585e1570e3d2","row":2,"seat":null,"column":"dealer_cards","sheet":"9S QH","record":"AH 7H","rider":null,"guesses":[]},{"round":"3","round_id":"01a2cc89-d49b-7ed9-bdf2-585e1570e3d2","row":2,"seat":1,"column":"cards","sheet":"8S 3C 9H / 8D TH","record":"AS KC","rider":null,"guesses":[]},{"round":"3","round_id":"01a2cc89-d49b-7ed9-bdf2-585e1570e3d2","row":2,"seat":1,"column":"player","sheet":"Zoë","record":null,"rider":null,"guesses":[]},{"round":"3","round_id":"01a2cc89-d49b-7ed9-bdf2-585e1570e3d2","row":2,"seat":1,"column":"bet","sheet":"25.00","record":"10.00","rider":null,"guesses":[]},{"round":"3","round_id":"01a2cc89-d49b-7ed9-bdf2-585e1570e3d2","row":2,"seat":1,"column":"paid","sheet":"25.00","record":"not seen","rider":null,"guesses":[]},{"round":"3","round_id":"01a2cc89-d49b-7ed9-bdf2-585e1570e3d2","row":2,"seat":1,"column":"actions","sheet":"split double / stand","record":"stand","rider":null,"guesses":[]},{"round":"3","round_id":"01a2cc89-d49b-7ed9-bdf2-585e1570e3d2","row":2,"seat":1,"column":"even_money","sheet":"no","record":"yes","rider":null,"guesses":[]},{"round":"3","round_id":"01a2cc89-d49b-7ed9-bdf2-585e1570e3d2","row":3,"seat":1,"column":"back_bet","sheet":"10.00","record":null,"rider":null,"guesses":[]},{"round":"3","round_id":"01a2cc89-d49b-7ed9-bdf2-585e1570e3d2","row":4,"seat":4,"column":"seat","sheet":"4","record":null,"rider":null,"guesses":[]},{"round":"3","round_id":"01a2cc89-d49b-7ed9-bdf2-585e1570e3d2","row":2,"seat":2,"column":"seat","sheet":null,"record":"2","rider":null,"guesses":[]},{"round":"3","round_id":"01a2cc89-d49b-7ed9-bdf2-585e1570e3d2","row":2,"seat":1,"column":"due","sheet":"25.00","record":"10.00","rider":null,"guesses":[]}],"skipped":[],"entered_again":[],"unreported":0,"not_seen":1,"payouts":"net","ignored_columns":[],"suggestion":null,"partial":false,"guessed":0,"excused":0}
\.

COPY public.audit_webhook (id, url, events, active, secret, created_at, created_by, through) FROM stdin;
01a2cc89-ac5e-72fa-a950-dcb7b5092cc3	https://loyalty.invalid/pitbook	["day.signed_off"]	f	whsec_3bYyFcxzK3loFi3dlLaEUKjkZSc++0XpWRu1z9Le+LA=	2026-12-31 14:38:24.354894+00	admin	0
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
49	Can add rated	17	add_rated
50	Can change rated	17	change_rated
51	Can delete rated	17	delete_rated
52	Can view rated	17	view_rated
53	Can add import	18	add_movein
54	Can change import	18	change_movein
55	Can delete import	18	delete_movein
56	Can view import	18	view_movein
57	Can add activity event	19	add_activity
58	Can change activity event	19	change_activity
59	Can delete activity event	19	delete_activity
60	Can view activity event	19	view_activity
61	Can add delivery	20	add_delivery
62	Can change delivery	20	change_delivery
63	Can delete delivery	20	delete_delivery
64	Can view delivery	20	view_delivery
65	Can add gathered	21	add_gathered
66	Can change gathered	21	change_gathered
67	Can delete gathered	21	delete_gathered
68	Can view gathered	21	view_gathered
69	Can add webhook	22	add_webhook
70	Can change webhook	22	change_webhook
71	Can delete webhook	22	delete_webhook
72	Can view webhook	22	view_webhook
73	Can add sign in	23	add_signin
74	Can change sign in	23	change_signin
75	Can delete sign in	23	delete_signin
76	Can view sign in	23	view_signin
77	Can add throttle	24	add_throttle
78	Can change throttle	24	change_throttle
79	Can delete throttle	24	delete_throttle
80	Can view throttle	24	view_throttle
81	Can add account	1	add_account
82	Can change account	1	change_account
83	Can delete account	1	delete_account
84	Can view account	1	view_account
85	Can add device	2	add_device
86	Can change device	2	change_device
87	Can delete device	2	delete_device
88	Can view device	2	view_device
89	Can add api key	25	add_apikey
90	Can change api key	25	change_apikey
91	Can delete api key	25	delete_apikey
92	Can view api key	25	view_apikey
93	Can add sign off	26	add_signoff
94	Can change sign off	26	change_signoff
95	Can delete sign off	26	delete_signoff
96	Can view sign off	26	view_signoff
97	Can add table	27	add_table
98	Can change table	27	change_table
99	Can delete table	27	delete_table
100	Can view table	27	view_table
101	Can add house	28	add_house
102	Can change house	28	change_house
103	Can delete house	28	delete_house
104	Can view house	28	view_house
105	Can add record	29	add_record
106	Can change record	29	change_record
107	Can delete record	29	delete_record
108	Can view record	29	view_record
109	Can add rule set	30	add_ruleset
110	Can change rule set	30	change_ruleset
111	Can delete rule set	30	delete_ruleset
112	Can view rule set	30	view_ruleset
113	Can add shift	3	add_shift
114	Can change shift	3	change_shift
115	Can delete shift	3	delete_shift
116	Can view shift	3	view_shift
117	Can add drop count	31	add_dropcount
118	Can change drop count	31	change_dropcount
119	Can delete drop count	31	delete_dropcount
120	Can view drop count	31	view_dropcount
121	Can add dealer turn	32	add_dealerturn
122	Can change dealer turn	32	change_dealerturn
123	Can delete dealer turn	32	delete_dealerturn
124	Can view dealer turn	32	view_dealerturn
125	Can add drop box	4	add_dropbox
126	Can change drop box	4	change_dropbox
127	Can delete drop box	4	delete_dropbox
128	Can view drop box	4	view_dropbox
129	Can add shoe	33	add_shoe
130	Can change shoe	33	change_shoe
131	Can delete shoe	33	delete_shoe
132	Can view shoe	33	view_shoe
133	Can add round	34	add_round
134	Can change round	34	change_round
135	Can delete round	34	delete_round
136	Can view round	34	view_round
137	Can add slip	35	add_slip
138	Can change slip	35	change_slip
139	Can delete slip	35	delete_slip
140	Can view slip	35	view_slip
141	Can add marker	36	add_marker
142	Can change marker	36	change_marker
143	Can delete marker	36	delete_marker
144	Can view marker	36	view_marker
145	Can add limits	37	add_limits
146	Can change limits	37	change_limits
147	Can delete limits	37	delete_limits
148	Can view limits	37	view_limits
149	Can add finding	38	add_finding
150	Can change finding	38	change_finding
151	Can delete finding	38	delete_finding
152	Can view finding	38	view_finding
153	Can add exchange	39	add_exchange
154	Can change exchange	39	change_exchange
155	Can delete exchange	39	delete_exchange
156	Can view exchange	39	view_exchange
157	Can add draw	40	add_draw
158	Can change draw	40	change_draw
159	Can delete draw	40	delete_draw
160	Can view draw	40	view_draw
161	Can add seat result	41	add_seatresult
162	Can change seat result	41	change_seatresult
163	Can delete seat result	41	delete_seatresult
164	Can view seat result	41	view_seatresult
165	Can add signature	42	add_signature
166	Can change signature	42	change_signature
167	Can delete signature	42	delete_signature
168	Can view signature	42	view_signature
169	Can add card link	43	add_cardlink
170	Can change card link	43	change_cardlink
171	Can delete card link	43	delete_cardlink
172	Can view card link	43	view_cardlink
173	Can add name word	44	add_nameword
174	Can change name word	44	change_nameword
175	Can delete name word	44	delete_nameword
176	Can view name word	44	view_nameword
177	Can add patron	45	add_patron
178	Can change patron	45	change_patron
179	Can delete patron	45	delete_patron
180	Can view patron	45	view_patron
181	Can add rating slip	46	add_ratingslip
182	Can change rating slip	46	change_ratingslip
183	Can delete rating slip	46	delete_ratingslip
184	Can view rating slip	46	view_ratingslip
185	Can add personal details	47	add_personaldetails
186	Can change personal details	47	change_personaldetails
187	Can delete personal details	47	delete_personaldetails
188	Can view personal details	47	view_personaldetails
189	Can add rundown	48	add_rundown
190	Can change rundown	48	change_rundown
191	Can delete rundown	48	delete_rundown
192	Can view rundown	48	view_rundown
193	Can add rider result	49	add_riderresult
194	Can change rider result	49	change_riderresult
195	Can delete rider result	49	delete_riderresult
196	Can view rider result	49	view_riderresult
197	Can add seat or rider result	50	add_seatorriderresult
198	Can change seat or rider result	50	change_seatorriderresult
199	Can delete seat or rider result	50	delete_seatorriderresult
200	Can view seat or rider result	50	view_seatorriderresult
201	Can add account	51	add_account
202	Can change account	51	change_account
203	Can delete account	51	delete_account
204	Can view account	51	view_account
205	Can add entry	52	add_entry
206	Can change entry	52	change_entry
207	Can delete entry	52	delete_entry
208	Can view entry	52	view_entry
209	Can add transfer	53	add_transfer
210	Can change transfer	53	change_transfer
211	Can delete transfer	53	delete_transfer
212	Can view transfer	53	view_transfer
213	Can add permission	54	add_permission
214	Can change permission	54	change_permission
215	Can delete permission	54	delete_permission
216	Can view permission	54	view_permission
217	Can add group	55	add_group
218	Can change group	55	change_group
219	Can delete group	55	delete_group
220	Can view group	55	view_group
221	Can add content type	56	add_contenttype
222	Can change content type	56	change_contenttype
223	Can delete content type	56	delete_contenttype
224	Can view content type	56	view_contenttype
225	Can add session	57	add_session
226	Can change session	57	change_session
227	Can delete session	57	delete_session
228	Can view session	57	view_session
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
17	audit	rated
18	audit	movein
19	audit	activity
20	audit	delivery
21	audit	gathered
22	audit	webhook
23	staff	signin
24	staff	throttle
25	staff	apikey
26	tables	signoff
27	tables	table
28	tables	house
29	tables	record
30	tables	ruleset
31	tables	dropcount
32	tables	dealerturn
33	tables	shoe
34	tables	round
35	tables	slip
36	tables	marker
37	tables	limits
38	tables	finding
39	tables	exchange
40	tables	draw
41	tables	seatresult
42	tables	signature
43	tables	cardlink
44	tables	nameword
45	tables	patron
46	tables	ratingslip
47	tables	personaldetails
48	tables	rundown
49	tables	riderresult
50	tables	seatorriderresult
51	ledger	account
52	ledger	entry
53	ledger	transfer
54	auth	permission
55	auth	group
56	contenttypes	contenttype
57	sessions	session
\.

COPY public.django_migrations (id, app, name, applied) FROM stdin;
1	staff	0001_initial	2026-12-31 14:38:12.320202+00
2	api	0001_initial	2026-12-31 14:38:12.329429+00
3	api	0002_short_keys	2026-12-31 14:38:12.345157+00
4	tables	0001_initial	2026-12-31 14:38:12.928341+00
5	ledger	0001_initial	2026-12-31 14:38:12.956242+00
6	ledger	0002_triggers	2026-12-31 14:38:12.960877+00
7	tables	0002_triggers	2026-12-31 14:38:12.963579+00
8	tables	0003_players_and_cash_indexes	2026-12-31 14:38:13.125223+00
9	tables	0004_journalled_rows	2026-12-31 14:38:13.235336+00
10	tables	0005_shoe_order_indexes	2026-12-31 14:38:13.28967+00
11	tables	0006_withdrawn_voids	2026-12-31 14:38:13.359084+00
12	tables	0007_rounds_by_dealer_key	2026-12-31 14:38:13.406696+00
13	tables	0008_records_by_shift_and_time	2026-12-31 14:38:13.428739+00
14	tables	0009_rounds_by_time	2026-12-31 14:38:13.45418+00
15	tables	0010_patrons	2026-12-31 14:38:13.914819+00
16	tables	0011_rating_slip_endings	2026-12-31 14:38:14.057677+00
17	tables	0012_write_offs	2026-12-31 14:38:14.147941+00
18	audit	0001_initial	2026-12-31 14:38:14.357046+00
19	audit	0002_triggers	2026-12-31 14:38:14.359317+00
20	audit	0003_report_parameters	2026-12-31 14:38:14.364915+00
21	audit	0004_report_runs	2026-12-31 14:38:14.394733+00
22	audit	0005_ratings_follow_the_journal	2026-12-31 14:38:14.618733+00
23	audit	0006_watch_players_by_key	2026-12-31 14:38:14.658556+00
24	audit	0007_refusal_length_and_hash	2026-12-31 14:38:14.664997+00
25	audit	0008_ratings_by_card_key	2026-12-31 14:38:14.707831+00
26	audit	0009_ratings_in_order	2026-12-31 14:38:14.732228+00
27	audit	0010_coupon_wins	2026-12-31 14:38:14.7537+00
28	audit	0011_guesses_in_ratings	2026-12-31 14:38:14.795998+00
29	audit	0012_moving_in	2026-12-31 14:38:14.801658+00
30	audit	0013_activity_and_webhooks	2026-12-31 14:38:14.862832+00
31	contenttypes	0001_initial	2026-12-31 14:38:14.871571+00
32	contenttypes	0002_remove_content_type_name	2026-12-31 14:38:14.921282+00
33	auth	0001_initial	2026-12-31 14:38:14.957987+00
34	auth	0002_alter_permission_name_max_length	2026-12-31 14:38:14.964434+00
35	auth	0003_alter_user_email_max_length	2026-12-31 14:38:14.971286+00
36	auth	0004_alter_user_username_opts	2026-12-31 14:38:14.977911+00
37	auth	0005_alter_user_last_login_null	2026-12-31 14:38:14.984376+00
38	auth	0006_require_contenttypes_0002	2026-12-31 14:38:14.98577+00
39	auth	0007_alter_validators_add_error_messages	2026-12-31 14:38:14.993288+00
40	auth	0008_alter_user_username_max_length	2026-12-31 14:38:15.002385+00
41	auth	0009_alter_user_last_name_max_length	2026-12-31 14:38:15.009637+00
42	auth	0010_alter_group_name_max_length	2026-12-31 14:38:15.017634+00
43	auth	0011_update_proxy_permissions	2026-12-31 14:38:15.081052+00
44	auth	0012_alter_user_first_name_max_length	2026-12-31 14:38:15.087746+00
45	ledger	0003_balances_by_index	2026-12-31 14:38:15.090297+00
46	local	0001_task_queue	2026-12-31 14:38:15.199819+00
47	sessions	0001_initial	2026-12-31 14:38:15.210306+00
48	staff	0002_triggers	2026-12-31 14:38:15.212996+00
49	staff	0003_times_switched_off	2026-12-31 14:38:15.22206+00
50	staff	0004_reader_role	2026-12-31 14:38:15.227988+00
51	staff	0005_second_factor	2026-12-31 14:38:15.262112+00
52	tables	0013_kept_minimums	2026-12-31 14:38:15.288085+00
53	tables	0014_rundowns	2026-12-31 14:38:15.323077+00
54	tables	0015_rating_slips_in_order	2026-12-31 14:38:15.350388+00
55	tables	0016_riders	2026-12-31 14:38:15.416057+00
56	tables	0017_coupons	2026-12-31 14:38:15.493583+00
57	tables	0018_seats_and_riders	2026-12-31 14:38:15.49966+00
58	tables	0019_side_limits	2026-12-31 14:38:15.586525+00
59	tables	0020_inferred_rounds	2026-12-31 14:38:16.021578+00
60	tables	0021_second_factor	2026-12-31 14:38:16.027262+00
61	tables	0022_month_end_settings	2026-12-31 14:38:16.036986+00
62	tables	0023_cards_only_append	2026-12-31 14:38:16.092951+00
63	tables	0024_results_by_time	2026-12-31 14:38:16.1721+00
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
banker:BJ07	chips	0
drop:BJ07	cash	0
drop_over_short:BJ07	cash	0
markers:BJ07	markers	0
tray:OLD	chips	0
players:OLD	chips	0
banker:OLD	chips	0
over_short:OLD	chips	0
drop:OLD	cash	0
drop_over_short:OLD	cash	0
markers:OLD	markers	0
players:BJ07	chips	-9500
drop:BJ01	cash	0
over_short:BJ07	chips	9500
tray:BJ07	chips	1000000
issued	chips	-49990000
drop_over_short:BJ01	cash	0
banker:READ	chips	0
drop:READ	cash	0
drop_over_short:READ	cash	0
players:BJ02	chips	1000
markers:READ	markers	0
over_short:BJ02	chips	-1000
tray:BJ02	chips	1000000
cage	chips	40555050
over_short:BJ03	chips	2500
players	chips	179950
players:BJ04	chips	-1000
over_short:BJ04	chips	1000
tray:BJ04	chips	1000000
tray:READ	chips	1000000
over_short:READ	chips	0
players:READ	chips	0
markers:BJ01	markers	0
over_short:BJ05	chips	-2000
cage_cash	cash	1284950
patrons_cash	cash	-1284950
banker:BJ06	chips	1300
players:BJ06	chips	-1600
cage_checks	markers	5000
over_short:BJ06	chips	300
tray:BJ06	chips	1000000
patrons_checks	markers	-5000
patrons_credit	markers	-20000
cage_markers	markers	20000
written_off	markers	0
over_short:BJ01	chips	-10000
players:BJ05	chips	4000
tray:BJ05	chips	998000
players:BJ03	chips	-3500
tray:BJ03	chips	1001000
players:BJ01	chips	1264000
tray:BJ01	chips	1001000
\.

COPY public.ledger_entry (id, kind, posted_at, day, period, subject, corrects, memo) FROM stdin;
01a2cc89-c121-7a1e-b9a5-89b9ef34588b	issue	2026-12-31 14:38:29.658323+00	2026-12-27	\N	01a2cc89-c11b-7b21-8457-a75c23ac5de6	\N	
01a2cc89-c13d-7806-924d-47ab2fda9736	issue	2026-12-31 14:38:29.686648+00	2026-12-27	\N	01a2cc89-c137-7e70-8eda-c9ce19a86d9f	\N	
01a2cc89-c15b-7364-ab4a-3510923c4c7e	issue_reversed	2026-12-31 14:38:29.716479+00	2026-12-27	\N	01a2cc89-c137-7e70-8eda-c9ce19a86d9f	\N	entered twice
01a2cc89-c16e-714a-a5d9-069a6382fdf0	withdrawal	2026-12-31 14:38:29.736298+00	2026-12-27	\N	01a2cc89-c169-7afc-9945-9d604f302716	\N	
01a2cc89-c184-70bc-a24d-6bcdb9deb4ec	withdrawal	2026-12-31 14:38:29.759005+00	2026-12-27	\N	01a2cc89-c180-70e8-a387-ec6b8f60e1b8	\N	
01a2cc89-c19c-7f7c-a0b1-fe0709415c03	withdrawal_reversed	2026-12-31 14:38:29.783212+00	2026-12-27	\N	01a2cc89-c180-70e8-a387-ec6b8f60e1b8	\N	entered twice
01a2cc89-c1b7-7b29-8a38-cbcab615628a	purchase	2026-12-31 14:38:29.799406+00	2026-12-27	\N	01a2cc89-c1a8-745c-a961-b51f38c06f0f	\N	
01a2cc89-c1d1-79f7-a507-6dd08e02a066	purchase	2026-12-31 14:38:29.826286+00	2026-12-27	\N	01a2cc89-c1c3-7176-88df-76c2f44d0816	\N	
01a2cc89-c1e9-7010-92bf-c9b51994c286	purchase_reversed	2026-12-31 14:38:29.858906+00	2026-12-27	\N	01a2cc89-c1c3-7176-88df-76c2f44d0816	\N	entered twice
01a2cc89-c202-7556-9abd-bc5504507579	redemption	2026-12-31 14:38:29.874786+00	2026-12-27	\N	01a2cc89-c1f3-7ae6-b7f9-42b6e6d5cc61	\N	
01a2cc89-c21f-7b73-b959-62564f73336b	redemption	2026-12-31 14:38:29.90336+00	2026-12-27	\N	01a2cc89-c210-7529-829e-7337c09bed45	\N	
01a2cc89-c237-77a2-bb88-ca7fec5fdb23	redemption_reversed	2026-12-31 14:38:29.9375+00	2026-12-27	\N	01a2cc89-c210-7529-829e-7337c09bed45	\N	entered twice
01a2cc89-c252-7431-9e91-fd631d490039	opener	2026-12-31 14:38:29.957988+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	
01a2cc89-c273-70a8-86c0-4ef1be78d065	opener_corrected	2026-12-31 14:38:30.00093+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	the ones were left out
01a2cc89-c2bd-7d6d-b4fd-ec4c3e9ef9aa	buy_in	2026-12-31 14:38:30.061124+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2ad-768f-acb6-e27708e4ebea	\N	
01a2cc89-c2d2-7fcb-b695-8ffb2f929c75	buy_in	2026-12-31 14:38:30.094438+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2ce-79b8-be31-eb66f1baea5a	\N	
01a2cc89-c2ec-73c6-991a-9e3215513ea4	buy_in_reversed	2026-12-31 14:38:30.119279+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2ce-79b8-be31-eb66f1baea5a	\N	entered twice
01a2cc89-c312-753a-9acf-aebae55433a7	buy_in	2026-12-31 14:38:30.140943+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c304-786d-bce3-1a57563d1324	\N	
01a2cc89-c332-78fc-800a-52eb45cb6221	repayment	2026-12-31 14:38:30.185347+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c32e-7407-8ac0-a9495343769f	\N	
01a2cc89-c35a-72f5-b155-8410db77beb7	repayment	2026-12-31 14:38:30.209408+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c349-7433-af2f-1b6c7f3feda4	\N	
01a2cc89-c378-703b-9936-fb206a6dacbe	repayment_reversed	2026-12-31 14:38:30.250911+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c349-7433-af2f-1b6c7f3feda4	\N	entered twice
01a2cc89-c3d9-7d3a-b679-03ef04a65e14	fill	2026-12-31 14:38:30.356143+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c388-7c1b-8e80-e08e1da99acc	\N	Slip 1
01a2cc89-c480-7464-b52d-d422298298c9	credit	2026-12-31 14:38:30.52253+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c434-7cf5-990a-ac5a6b75df37	\N	Slip 2
01a2cc89-c4b3-7ba9-bf2f-ab701c1a0895	credit_voided	2026-12-31 14:38:30.574189+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c434-7cf5-990a-ac5a6b75df37	\N	Slip 2: the wrong table
01a2cc89-d49a-7c08-b747-089a1f3b739a	round	2026-12-31 14:38:34.648253+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d498-7c69-90a9-a392b5e5122c	\N	
01a2cc89-d49b-7b0e-800e-ae713855de75	round	2026-12-31 14:38:34.648253+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49a-7fd0-b6ce-12e92350f449	\N	
01a2cc89-d49c-765a-b4ce-191327d89ded	round	2026-12-31 14:38:34.648253+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49b-7ed9-bdf2-585e1570e3d2	\N	
01a2cc89-d49d-720a-854a-9c5b44ce3609	round	2026-12-31 14:38:34.648253+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49c-78f1-a65b-0a70908b8c1c	\N	
01a2cc89-d49d-7915-ad6a-4bda56f49b6c	round	2026-12-31 14:38:34.648253+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49d-745d-a923-4c3a6c17562c	\N	
01a2cc89-d49e-7003-9051-768335fb375a	round	2026-12-31 14:38:34.648253+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49d-7b12-ac1e-d4025a075789	\N	
01a2cc89-d49e-76e4-ac2f-20bf70550443	round	2026-12-31 14:38:34.648253+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49e-7258-920c-f45f51bce39c	\N	
01a2cc89-d49f-77b2-93cf-8675ee9873be	round	2026-12-31 14:38:34.648253+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49f-71aa-8cca-2d23e5064d14	\N	
01a2cc89-d49f-7fff-ade3-7684d6e6fb22	round	2026-12-31 14:38:34.648253+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49f-7a98-b644-1ef7b27e70f3	\N	
01a2cc89-d4a0-7554-a15e-8944a756f0ec	round	2026-12-31 14:38:34.648253+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d4a0-71bf-8113-13e2d6374a39	\N	
01a2cc89-d53e-713e-af7d-410bf584252f	round	2026-12-31 14:38:34.813469+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d53d-7a35-8539-c24ba284f692	\N	
01a2cc89-d559-7fe1-b17c-64003850972d	make_good	2026-12-31 14:38:34.831193+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d556-7551-abff-28de50e3da4c	\N	
01a2cc89-d571-7e5b-8179-128db3f9226f	make_good_reversed	2026-12-31 14:38:34.857704+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d556-7551-abff-28de50e3da4c	\N	entered twice
01a2cc89-d589-762e-95c2-309714c524df	make_good	2026-12-31 14:38:34.880923+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d586-75ac-b41a-13a4ef21f67d	\N	
01a2cc89-d598-79f5-88ca-94bec4a5fe95	round	2026-12-31 14:38:34.903909+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d598-71d6-9b9b-741c8bd89679	\N	
01a2cc89-d5a5-7cbd-b32a-b308aa4f7492	round_corrected	2026-12-31 14:38:34.914322+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d598-71d6-9b9b-741c8bd89679	\N	card exposed
01a2cc89-d5ae-7f71-94fc-8b5225d62596	round	2026-12-31 14:38:34.92648+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d5ae-797d-b256-5f7fe4c4e810	\N	
01a2cc89-d5be-7f31-b1bf-f62f384583a3	round_corrected	2026-12-31 14:38:34.940854+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d5ae-797d-b256-5f7fe4c4e810	\N	misdeal
01a2cc89-d5c6-7063-928a-6c5240ad23a1	round	2026-12-31 14:38:34.949622+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d5c5-7b9f-8a88-73b9a4695b54	\N	
01a2cc89-d5d3-72f9-bc0a-1137da011aca	round_corrected	2026-12-31 14:38:34.96173+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d5c5-7b9f-8a88-73b9a4695b54	\N	a card was misread
01a2cc89-d5d3-7610-b5c7-bed74d71b673	round	2026-12-31 14:38:34.96173+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d5d2-7caf-ae00-be34743c5521	\N	
01a2cc89-d5f5-73df-88b8-a7517f03514c	round	2026-12-31 14:38:34.996615+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d5e7-7cf4-a421-9a97f8afa58c	\N	
01a2cc89-d5fd-7686-a9a1-a5d4e73ebd4c	round	2026-12-31 14:38:35.004604+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d5fc-7b4e-a7a7-24f010e84d57	\N	
01a2cc89-d63f-7ffc-8e93-167a7f515a7d	round	2026-12-31 14:38:35.07107+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d63f-7449-8a6b-f49dd1eb0511	\N	
01a2cc89-d657-786f-9f40-17bc4c8c0668	make_good	2026-12-31 14:38:35.085373+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d654-77a4-bf89-bb122650b38d	\N	
01a2cc89-d662-7708-a3f9-693a2fdac7c1	round	2026-12-31 14:38:35.105791+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d662-7059-8a1f-52b9212e71d9	\N	
01a2cc89-d66d-7de2-942a-85954b9d1647	round_corrected	2026-12-31 14:38:35.116033+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d662-7059-8a1f-52b9212e71d9	\N	card exposed
01a2cc89-d678-7cd0-a7b3-3243162a7e73	round	2026-12-31 14:38:35.128262+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d678-7733-bea1-ae9e17111b22	\N	
01a2cc89-d6ba-7cae-a7d4-cddb71b34310	closer	2026-12-31 14:38:35.18807+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	
01a2cc89-d6c8-744e-bc1f-d8e2007a3c64	unrecorded_play	2026-12-31 14:38:35.18807+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	
01a2cc89-d6df-7aa4-a091-5cbd9f0e58f9	closer_corrected	2026-12-31 14:38:35.229912+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	a chip was missed
01a2cc89-d6e3-7bb3-9ed8-2fabf525e350	opener_rebooked	2026-12-31 14:38:35.229912+00	2026-12-27	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N	\N	a chip was missed
01a2cc89-d6e4-7c96-83ed-44dd12abdcb9	opener_corrected	2026-12-31 14:38:35.229912+00	2026-12-27	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N	\N	a chip was missed
01a2cc89-d6ea-786e-b111-30d8b947b0be	unrecorded_play	2026-12-31 14:38:35.229912+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	
01a2cc89-d714-7163-90da-47e204fceb10	round	2026-12-31 14:38:35.275111+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d713-7d8d-99f2-95775466618a	\N	
01a2cc89-d718-7851-9e35-377f99a44698	unrecorded_play	2026-12-31 14:38:35.275111+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	
01a2cc89-d760-7428-b373-fee1c13843a4	round	2026-12-31 14:38:35.348932+00	2026-12-27	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	01a2cc89-d75f-7a3c-bf6a-330bca461b10	\N	
01a2cc89-d790-7a29-b0a4-57dd27a445db	closer	2026-12-31 14:38:35.401358+00	2026-12-27	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N	\N	
01a2cc89-d793-7ea8-9c4f-6e5005cc54fd	unrecorded_play	2026-12-31 14:38:35.401358+00	2026-12-27	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N	
01a2cc89-d7b8-74e7-aa1b-a76ee2f1c1e5	count	2026-12-31 14:38:35.444595+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	
01a2cc89-d7cd-7951-8ef7-a5d6ddba60dd	count_reversed	2026-12-31 14:38:35.464876+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	the wrong box
01a2cc89-d7f3-7914-8bc2-ea1797c1db1b	count	2026-12-31 14:38:35.504049+00	2026-12-27	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	
01a2cc89-d84d-749f-9551-da62e62b2a78	closer_corrected	2026-12-31 14:38:35.594443+00	2026-12-31	\N	\N	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	found on the recount
01a2cc89-d85a-76d8-bf15-4c36f6729793	unrecorded_play	2026-12-31 14:38:35.594443+00	2026-12-31	\N	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	
01a2cc89-d87c-784d-b8ec-e02e33943a5e	buy_in_reversed	2026-12-31 14:38:35.634423+00	2026-12-31	\N	01a2cc89-c2ad-768f-acb6-e27708e4ebea	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	misread
01a2cc89-d888-7d54-9ef8-5d2d36d9f971	exchange_corrected	2026-12-31 14:38:35.634423+00	2026-12-31	\N	01a2cc89-d879-7e50-8f0a-db16e8c3dc85	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	misread
01a2cc89-d88d-7ae5-a9f2-646c7d3b4928	unrecorded_play	2026-12-31 14:38:35.634423+00	2026-12-31	\N	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	
01a2cc89-d9aa-7f9c-866a-565d4069c3d9	opener	2026-12-31 14:38:35.940834+00	2026-12-29	01a2cc89-d9a7-7de2-8228-bc28e8322b41	\N	\N	
01a2cc89-d9be-7c15-a5a7-386a7fa45381	round	2026-12-31 14:38:35.96616+00	2026-12-29	01a2cc89-d9a7-7de2-8228-bc28e8322b41	01a2cc89-d9be-74a1-b9a9-d08e12fc9428	\N	
01a2cc89-d9ce-7456-ae87-c7b2bf886eed	closer	2026-12-31 14:38:35.978055+00	2026-12-29	01a2cc89-d9a7-7de2-8228-bc28e8322b41	\N	\N	
01a2cc89-d9ff-7b19-8f3b-7047ee0e1c45	opener	2026-12-31 14:38:36.024959+00	2026-12-29	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	\N	\N	
01a2cc89-da13-799c-b4d7-e93056d97faf	round	2026-12-31 14:38:36.051114+00	2026-12-29	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da13-7424-aa05-e5e8640abd24	\N	
01a2cc89-da2e-7154-bf4a-31f97949dd35	round	2026-12-31 14:38:36.077619+00	2026-12-29	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da2d-7c15-ba41-2520c29ba39c	\N	
01a2cc89-da2e-75df-bfa9-af95af731432	round	2026-12-31 14:38:36.077619+00	2026-12-29	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da2e-7353-9759-f029baad245d	\N	
01a2cc89-da2e-7bd8-a930-b730bc334fed	round	2026-12-31 14:38:36.077619+00	2026-12-29	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da2e-7762-8f92-778a72f2a92f	\N	
01a2cc89-da7e-7e28-823b-15275d7fa67b	opener	2026-12-31 14:38:36.150413+00	2026-12-29	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	\N	\N	
01a2cc89-daf8-7741-85f0-bfd7f08a6e9f	round	2026-12-31 14:38:36.280011+00	2026-12-29	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	01a2cc89-daf8-7251-9f32-c65375ba717c	\N	
01a2cc89-db61-7da4-bee0-3c3a8c282ee9	round	2026-12-31 14:38:36.3853+00	2026-12-29	01a2cc89-db43-7395-852d-abf3b2e37aa4	01a2cc89-db61-767f-b818-7819115a224a	\N	
01a2cc89-dbbf-75bd-b517-e4d9e65bb553	round	2026-12-31 14:38:36.478792+00	2026-12-29	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbbe-7e88-95b7-3eae161df6d2	\N	
01a2cc89-dbf2-77f0-939e-6ff83a2a93c9	closer	2026-12-31 14:38:36.524871+00	2026-12-29	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	\N	\N	
01a2cc89-dc41-7954-8893-26d03a9ce6d9	opener	2026-12-31 14:38:36.603071+00	2026-12-29	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	\N	\N	
01a2cc89-dd4d-7975-8ed3-208c4a61d546	round	2026-12-31 14:38:36.866136+00	2026-12-29	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dcb0-7492-83fc-b8d34f24cf48	\N	
01a2cc89-ddff-71cb-90e1-9398584d253c	repayment	2026-12-31 14:38:37.037895+00	2026-12-29	\N	01a2cc89-ddf2-7240-a4aa-fc0defc04cdf	\N	
01a2cc89-dec0-70e0-89bf-062be7a8ecee	round	2026-12-31 14:38:37.247245+00	2026-12-31	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-debf-76ad-b0f9-0b42dbf82093	\N	
01a2cc89-df45-74fa-8710-2779afabaf43	round	2026-12-31 14:38:37.378108+00	2026-12-31	01a2cc89-dea8-70aa-a60f-6aeb5523690a	01a2cc89-df43-7d21-9f38-64012f032e29	\N	
01a2cc89-da3f-7e57-986a-525b5445ddc5	closer	2026-12-31 14:38:36.091246+00	2026-12-29	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	\N	\N	
01a2cc89-daff-7309-a814-751372ecb96c	round	2026-12-31 14:38:36.286795+00	2026-12-29	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	01a2cc89-dafe-7e6e-9b24-365c7ad70cb1	\N	
01a2cc89-db47-7959-935b-3151d70043a4	opener	2026-12-31 14:38:36.351696+00	2026-12-29	01a2cc89-db43-7395-852d-abf3b2e37aa4	\N	\N	
01a2cc89-db76-74d7-bf0f-2b978b455857	closer	2026-12-31 14:38:36.402018+00	2026-12-29	01a2cc89-db43-7395-852d-abf3b2e37aa4	\N	\N	
01a2cc89-dba9-7359-8f6c-079b468d2a85	round	2026-12-31 14:38:36.456681+00	2026-12-29	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dba8-7c59-967c-c7edb6775b6a	\N	
01a2cc89-dde2-7af7-8845-5f3735787512	marker_to_cage	2026-12-31 14:38:37.023332+00	2026-12-31	\N	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c	\N	
01a2cc89-de71-7407-8e84-a318e933c9a1	opener	2026-12-31 14:38:37.161977+00	2026-12-31	01a2cc89-de6d-7a7b-b713-5d17a46a213d	\N	\N	
01a2cc89-da96-7161-bd6b-e65f444d4f0a	round	2026-12-31 14:38:36.181598+00	2026-12-29	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	01a2cc89-da95-7c26-82f3-92f76c561759	\N	
01a2cc89-dae3-7484-8d12-376634767b77	opener	2026-12-31 14:38:36.25266+00	2026-12-29	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	\N	\N	
01a2cc89-db10-7294-a668-82d95c010a93	closer	2026-12-31 14:38:36.299525+00	2026-12-29	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	\N	\N	
01a2cc89-db8c-770c-ae1d-ee5149d3891f	opener	2026-12-31 14:38:36.420438+00	2026-12-29	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	\N	\N	
01a2cc89-dbb1-791c-ab21-8819acdbec4e	round	2026-12-31 14:38:36.465063+00	2026-12-29	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbb1-728c-8408-5c271c64a1c5	\N	
01a2cc89-dc7c-720c-b865-6ef40753b2a6	round	2026-12-31 14:38:36.636221+00	2026-12-29	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dc68-7224-af93-8e4cf64f17fc	\N	
01a2cc89-dd92-719f-8f1d-e2b15df5c98c	closer	2026-12-31 14:38:36.926106+00	2026-12-29	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	\N	\N	
01a2cc89-dd98-752b-ab7e-7280c6f8749d	unrecorded_play	2026-12-31 14:38:36.926106+00	2026-12-29	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	\N	
01a2cc89-de63-7851-bdbc-6b288ba4de18	marker_write_off_reversed	2026-12-31 14:38:37.148331+00	2026-12-31	\N	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c	\N	Marker 1: came in to pay
01a2cc89-daaa-7986-a943-ef3aa36fc4c2	closer	2026-12-31 14:38:36.19708+00	2026-12-29	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	\N	\N	
01a2cc89-db5b-79ee-8f8c-ba1fe706a81b	round	2026-12-31 14:38:36.379185+00	2026-12-29	01a2cc89-db43-7395-852d-abf3b2e37aa4	01a2cc89-db5b-7525-a2a3-423602e75206	\N	
01a2cc89-dbb8-7a53-a61e-a500d29dc296	round	2026-12-31 14:38:36.472154+00	2026-12-29	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbb8-7400-ae47-38f45a0c9b87	\N	
01a2cc89-dbdd-7757-b09f-123acb1eb82b	round	2026-12-31 14:38:36.508778+00	2026-12-29	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbdc-7f35-9a6f-10fb805b5ff6	\N	
01a2cc89-dbde-7150-aec6-2d5775453e41	round	2026-12-31 14:38:36.508778+00	2026-12-29	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbdd-7afb-be19-afacf128a61d	\N	
01a2cc89-dc89-7bec-83a9-616b193349be	round_corrected	2026-12-31 14:38:36.677338+00	2026-12-29	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dc68-7224-af93-8e4cf64f17fc	\N	
01a2cc89-de16-732f-bf73-d574eef81373	repayment	2026-12-31 14:38:37.068136+00	2026-12-29	\N	01a2cc89-de12-74ac-a19a-de9c5cd0198f	\N	
01a2cc89-de4f-71b4-85e8-2f1cfb087cdd	marker_written_off	2026-12-31 14:38:37.13121+00	2026-12-31	\N	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c	\N	Marker 1: not traced
01a2cc89-df2c-7ea3-8e4e-0eb459cef1c0	round	2026-12-31 14:38:37.356591+00	2026-12-31	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-df10-790f-9357-6620750fdc7f	\N	
01a2cc89-df4e-70cd-b268-fb75ef05aea1	round	2026-12-31 14:38:37.389628+00	2026-12-31	01a2cc89-de6d-7a7b-b713-5d17a46a213d	01a2cc89-df4d-7c66-8994-ace901475b1a	\N	
\.

COPY public.ledger_transfer (line, cents, purpose, party, entry_id, source_id, target_id) FROM stdin;
1	50000000	issue	\N	01a2cc89-c121-7a1e-b9a5-89b9ef34588b	issued	cage
1	50000000	issue	\N	01a2cc89-c13d-7806-924d-47ab2fda9736	issued	cage
1	50000000	issue	\N	01a2cc89-c15b-7364-ab4a-3510923c4c7e	cage	issued
1	10000	issue	\N	01a2cc89-c16e-714a-a5d9-069a6382fdf0	cage	issued
1	10000	issue	\N	01a2cc89-c184-70bc-a24d-6bcdb9deb4ec	cage	issued
1	10000	issue	\N	01a2cc89-c19c-7f7c-a0b1-fe0709415c03	issued	cage
1	300000	purchase	\N	01a2cc89-c1b7-7b29-8a38-cbcab615628a	cage	players
2	300000	purchase	\N	01a2cc89-c1b7-7b29-8a38-cbcab615628a	patrons_cash	cage_cash
1	300000	purchase	\N	01a2cc89-c1d1-79f7-a507-6dd08e02a066	cage	players
2	300000	purchase	\N	01a2cc89-c1d1-79f7-a507-6dd08e02a066	patrons_cash	cage_cash
1	300000	purchase	\N	01a2cc89-c1e9-7010-92bf-c9b51994c286	players	cage
2	300000	purchase	\N	01a2cc89-c1e9-7010-92bf-c9b51994c286	cage_cash	patrons_cash
1	120050	redemption	\N	01a2cc89-c202-7556-9abd-bc5504507579	players	cage
2	120050	redemption	\N	01a2cc89-c202-7556-9abd-bc5504507579	cage_cash	patrons_cash
1	120050	redemption	\N	01a2cc89-c21f-7b73-b959-62564f73336b	players	cage
2	120050	redemption	\N	01a2cc89-c21f-7b73-b959-62564f73336b	cage_cash	patrons_cash
1	120050	redemption	\N	01a2cc89-c237-77a2-bb88-ca7fec5fdb23	cage	players
2	120050	redemption	\N	01a2cc89-c237-77a2-bb88-ca7fec5fdb23	patrons_cash	cage_cash
1	1000000	opener	\N	01a2cc89-c252-7431-9e91-fd631d490039	cage	tray:BJ01
1	5000	opener	\N	01a2cc89-c273-70a8-86c0-4ef1be78d065	cage	tray:BJ01
1	1100000	buy_in	\N	01a2cc89-c2bd-7d6d-b4fd-ec4c3e9ef9aa	tray:BJ01	players:BJ01
2	1100000	buy_in	\N	01a2cc89-c2bd-7d6d-b4fd-ec4c3e9ef9aa	patrons_cash	drop:BJ01
1	10000	buy_in	\N	01a2cc89-c2d2-7fcb-b695-8ffb2f929c75	tray:BJ01	players:BJ01
2	10000	buy_in	\N	01a2cc89-c2d2-7fcb-b695-8ffb2f929c75	patrons_cash	drop:BJ01
1	10000	buy_in	\N	01a2cc89-c2ec-73c6-991a-9e3215513ea4	players:BJ01	tray:BJ01
2	10000	buy_in	\N	01a2cc89-c2ec-73c6-991a-9e3215513ea4	drop:BJ01	patrons_cash
1	50000	buy_in	\N	01a2cc89-c312-753a-9acf-aebae55433a7	tray:BJ01	players:BJ01
2	50000	buy_in	\N	01a2cc89-c312-753a-9acf-aebae55433a7	patrons_credit	markers:BJ01
1	10000	repayment	\N	01a2cc89-c332-78fc-800a-52eb45cb6221	players:BJ01	tray:BJ01
2	10000	repayment	\N	01a2cc89-c332-78fc-800a-52eb45cb6221	markers:BJ01	patrons_credit
1	5000	repayment	\N	01a2cc89-c35a-72f5-b155-8410db77beb7	patrons_cash	drop:BJ01
2	5000	repayment	\N	01a2cc89-c35a-72f5-b155-8410db77beb7	markers:BJ01	patrons_credit
1	5000	repayment	\N	01a2cc89-c378-703b-9936-fb206a6dacbe	drop:BJ01	patrons_cash
2	5000	repayment	\N	01a2cc89-c378-703b-9936-fb206a6dacbe	patrons_credit	markers:BJ01
1	1250000	fill	\N	01a2cc89-c3d9-7d3a-b679-03ef04a65e14	cage	tray:BJ01
1	100000	credit	\N	01a2cc89-c480-7464-b52d-d422298298c9	tray:BJ01	cage
1	100000	credit	\N	01a2cc89-c4b3-7ba9-bf2f-ab701c1a0895	cage	tray:BJ01
1	97250	due	1	01a2cc89-d49a-7c08-b747-089a1f3b739a	tray:BJ01	players:BJ01
1	7500	due	1	01a2cc89-d49b-7b0e-800e-ae713855de75	tray:BJ01	players:BJ01
1	1000	due	1	01a2cc89-d49c-765a-b4ce-191327d89ded	tray:BJ01	players:BJ01
2	1000	due	2	01a2cc89-d49c-765a-b4ce-191327d89ded	players:BJ01	tray:BJ01
1	600000	due	1	01a2cc89-d49d-720a-854a-9c5b44ce3609	tray:BJ01	players:BJ01
2	50000	mispay	1	01a2cc89-d49d-720a-854a-9c5b44ce3609	tray:BJ01	players:BJ01
1	2500	due	1	01a2cc89-d49d-7915-ad6a-4bda56f49b6c	players:BJ01	tray:BJ01
1	1000	due	1	01a2cc89-d49e-7003-9051-768335fb375a	tray:BJ01	players:BJ01
1	1000	due	1	01a2cc89-d49e-76e4-ac2f-20bf70550443	tray:BJ01	players:BJ01
1	1000	due	1	01a2cc89-d49f-77b2-93cf-8675ee9873be	players:BJ01	tray:BJ01
1	1000	due	1	01a2cc89-d49f-7fff-ade3-7684d6e6fb22	players:BJ01	tray:BJ01
1	1000	due	1	01a2cc89-d4a0-7554-a15e-8944a756f0ec	tray:BJ01	players:BJ01
1	2000	due	1	01a2cc89-d53e-713e-af7d-410bf584252f	tray:BJ01	players:BJ01
2	500	mispay	1	01a2cc89-d53e-713e-af7d-410bf584252f	players:BJ01	tray:BJ01
1	500	mispay	1	01a2cc89-d559-7fe1-b17c-64003850972d	tray:BJ01	players:BJ01
1	500	mispay	1	01a2cc89-d571-7e5b-8179-128db3f9226f	players:BJ01	tray:BJ01
1	500	mispay	1	01a2cc89-d589-762e-95c2-309714c524df	tray:BJ01	players:BJ01
1	1000	due	1	01a2cc89-d598-79f5-88ca-94bec4a5fe95	players:BJ01	tray:BJ01
2	2000	mispay	1	01a2cc89-d598-79f5-88ca-94bec4a5fe95	tray:BJ01	players:BJ01
1	2000	ruling	1	01a2cc89-d5a5-7cbd-b32a-b308aa4f7492	tray:BJ01	players:BJ01
2	2000	mispay	1	01a2cc89-d5a5-7cbd-b32a-b308aa4f7492	players:BJ01	tray:BJ01
1	1000	due	1	01a2cc89-d5ae-7f71-94fc-8b5225d62596	tray:BJ01	players:BJ01
1	1000	due	1	01a2cc89-d5be-7f31-b1bf-f62f384583a3	players:BJ01	tray:BJ01
1	1000	due	1	01a2cc89-d5c6-7063-928a-6c5240ad23a1	players:BJ01	tray:BJ01
1	1000	due	1	01a2cc89-d5d3-72f9-bc0a-1137da011aca	tray:BJ01	players:BJ01
1	1000	due	1	01a2cc89-d5d3-7610-b5c7-bed74d71b673	tray:BJ01	players:BJ01
1	1000	due	1	01a2cc89-d5f5-73df-88b8-a7517f03514c	tray:BJ01	players:BJ01
1	1000	due	1	01a2cc89-d5fd-7686-a9a1-a5d4e73ebd4c	players:BJ01	tray:BJ01
1	3500	due	1	01a2cc89-d63f-7ffc-8e93-167a7f515a7d	tray:BJ01	players:BJ01
2	6000	due	101	01a2cc89-d63f-7ffc-8e93-167a7f515a7d	tray:BJ01	players:BJ01
3	2000	mispay	101	01a2cc89-d63f-7ffc-8e93-167a7f515a7d	players:BJ01	tray:BJ01
4	200	due	201	01a2cc89-d63f-7ffc-8e93-167a7f515a7d	tray:BJ01	players:BJ01
1	2000	mispay	101	01a2cc89-d657-786f-9f40-17bc4c8c0668	tray:BJ01	players:BJ01
1	2000	due	101	01a2cc89-d662-7708-a3f9-693a2fdac7c1	players:BJ01	tray:BJ01
1	2000	ruling	101	01a2cc89-d66d-7de2-942a-85954b9d1647	tray:BJ01	players:BJ01
1	1500	due	1	01a2cc89-d678-7cd0-a7b3-3243162a7e73	tray:BJ01	players:BJ01
2	2000	due	101	01a2cc89-d678-7cd0-a7b3-3243162a7e73	tray:BJ01	players:BJ01
3	150	due	201	01a2cc89-d678-7cd0-a7b3-3243162a7e73	tray:BJ01	players:BJ01
1	755600	closer_difference	\N	01a2cc89-d6ba-7cae-a7d4-cddb71b34310	over_short:BJ01	tray:BJ01
1	755600	unrecorded	\N	01a2cc89-d6c8-744e-bc1f-d8e2007a3c64	players:BJ01	over_short:BJ01
1	10000	closer_difference	\N	01a2cc89-d6df-7aa4-a091-5cbd9f0e58f9	over_short:BJ01	tray:BJ01
1	10000	opener_difference	\N	01a2cc89-d6e3-7bb3-9ed8-2fabf525e350	tray:BJ01	over_short:BJ01
1	10000	opener_difference	\N	01a2cc89-d6e4-7c96-83ed-44dd12abdcb9	over_short:BJ01	tray:BJ01
1	10000	unrecorded	\N	01a2cc89-d6ea-786e-b111-30d8b947b0be	players:BJ01	over_short:BJ01
1	1000	due	1	01a2cc89-d714-7163-90da-47e204fceb10	over_short:BJ01	players:BJ01
1	1000	unrecorded	\N	01a2cc89-d718-7851-9e35-377f99a44698	players:BJ01	over_short:BJ01
1	2500	due	1	01a2cc89-d760-7428-b373-fee1c13843a4	tray:BJ01	players:BJ01
2	1000	due	101	01a2cc89-d760-7428-b373-fee1c13843a4	tray:BJ01	players:BJ01
3	1000	mispay	101	01a2cc89-d760-7428-b373-fee1c13843a4	players:BJ01	tray:BJ01
4	125000	mispay	4	01a2cc89-d760-7428-b373-fee1c13843a4	tray:BJ01	players:BJ01
1	10000	count_difference	\N	01a2cc89-d7f3-7914-8bc2-ea1797c1db1b	drop:BJ01	drop_over_short:BJ01
2	1090000	count	\N	01a2cc89-d7f3-7914-8bc2-ea1797c1db1b	drop:BJ01	cage_cash
1	1100000	buy_in	\N	01a2cc89-d87c-784d-b8ec-e02e33943a5e	players:BJ01	over_short:BJ01
2	1100000	buy_in	\N	01a2cc89-d87c-784d-b8ec-e02e33943a5e	drop_over_short:BJ01	patrons_cash
1	1090000	buy_in	\N	01a2cc89-d888-7d54-9ef8-5d2d36d9f971	over_short:BJ01	players:BJ01
2	1090000	buy_in	\N	01a2cc89-d888-7d54-9ef8-5d2d36d9f971	patrons_cash	drop_over_short:BJ01
1	10000	unrecorded	\N	01a2cc89-d88d-7ae5-a9f2-646c7d3b4928	over_short:BJ01	players:BJ01
1	1000	closer_difference	\N	01a2cc89-d9ce-7456-ae87-c7b2bf886eed	over_short:BJ02	tray:BJ02
1	2000	due	1	01a2cc89-da2e-7154-bf4a-31f97949dd35	players:BJ03	tray:BJ03
1	500	due	1	01a2cc89-da2e-75df-bfa9-af95af731432	players:BJ03	tray:BJ03
1	2000	due	1	01a2cc89-da2e-7bd8-a930-b730bc334fed	tray:BJ03	players:BJ03
1	1000000	opener	\N	01a2cc89-da7e-7e28-823b-15275d7fa67b	cage	tray:BJ04
1	3000	due	1	01a2cc89-daf8-7741-85f0-bfd7f08a6e9f	tray:BJ05	players:BJ05
1	1000	due	1	01a2cc89-db61-7da4-bee0-3c3a8c282ee9	players:BJ06	banker:BJ06
2	50	fee	1	01a2cc89-db61-7da4-bee0-3c3a8c282ee9	players:BJ06	tray:BJ06
3	1500	due	101	01a2cc89-db61-7da4-bee0-3c3a8c282ee9	players:BJ06	banker:BJ06
4	100	fee	7	01a2cc89-db61-7da4-bee0-3c3a8c282ee9	banker:BJ06	tray:BJ06
1	1000	due	1	01a2cc89-dbbf-75bd-b517-e4d9e65bb553	tray:BJ07	players:BJ07
1	9500	closer_difference	\N	01a2cc89-dbf2-77f0-939e-6ff83a2a93c9	tray:BJ07	over_short:BJ07
1	1000000	opener	\N	01a2cc89-dc41-7954-8893-26d03a9ce6d9	cage	tray:READ
1	2000	due	1	01a2cc89-dd4d-7975-8ed3-208c4a61d546	tray:READ	players:READ
1	15000	repayment	\N	01a2cc89-ddff-71cb-90e1-9398584d253c	patrons_cash	cage_cash
2	15000	repayment	\N	01a2cc89-ddff-71cb-90e1-9398584d253c	cage_markers	patrons_credit
1	1000	due	1	01a2cc89-dec0-70e0-89bf-062be7a8ecee	tray:BJ05	players:BJ05
1	1000	due	1	01a2cc89-df45-74fa-8710-2779afabaf43	players:BJ03	tray:BJ03
1	2500	closer_difference	\N	01a2cc89-d790-7a29-b0a4-57dd27a445db	tray:BJ01	over_short:BJ01
1	2500	unrecorded	\N	01a2cc89-d793-7ea8-9c4f-6e5005cc54fd	over_short:BJ01	players:BJ01
1	1000	due	1	01a2cc89-d9be-7c15-a5a7-386a7fa45381	tray:BJ02	players:BJ02
1	1000000	opener	\N	01a2cc89-d9ff-7b19-8f3b-7047ee0e1c45	cage	tray:BJ03
1	1000	closer_difference	\N	01a2cc89-daaa-7986-a943-ef3aa36fc4c2	tray:BJ04	over_short:BJ04
1	1000	due	1	01a2cc89-db5b-79ee-8f8c-ba1fe706a81b	banker:BJ06	players:BJ06
2	50	fee	1	01a2cc89-db5b-79ee-8f8c-ba1fe706a81b	players:BJ06	tray:BJ06
3	100	fee	7	01a2cc89-db5b-79ee-8f8c-ba1fe706a81b	banker:BJ06	tray:BJ06
1	1000	due	1	01a2cc89-dbb8-7a53-a61e-a500d29dc296	players:BJ07	tray:BJ07
1	5500	due	1	01a2cc89-dbdd-7757-b09f-123acb1eb82b	tray:BJ07	players:BJ07
1	15000	due	1	01a2cc89-dbde-7150-aec6-2d5775453e41	players:BJ07	tray:BJ07
1	1000	due	1	01a2cc89-dc89-7bec-83a9-616b193349be	players:READ	tray:READ
1	5000	repayment	\N	01a2cc89-de16-732f-bf73-d574eef81373	patrons_checks	cage_checks
2	5000	repayment	\N	01a2cc89-de16-732f-bf73-d574eef81373	cage_markers	patrons_credit
1	20000	write_off	\N	01a2cc89-de4f-71b4-85e8-2f1cfb087cdd	cage_markers	written_off
1	1000	due	2	01a2cc89-df2c-7ea3-8e4e-0eb459cef1c0	tray:BJ05	players:BJ05
1	1000	due	1	01a2cc89-df4e-70cd-b268-fb75ef05aea1	players:BJ01	tray:BJ01
1	1100000	count	\N	01a2cc89-d7b8-74e7-aa1b-a76ee2f1c1e5	drop:BJ01	cage_cash
1	1000000	opener	\N	01a2cc89-d9aa-7f9c-866a-565d4069c3d9	cage	tray:BJ02
1	2000	due	1	01a2cc89-da13-799c-b4d7-e93056d97faf	players:BJ03	tray:BJ03
1	2500	closer_difference	\N	01a2cc89-da3f-7e57-986a-525b5445ddc5	tray:BJ03	over_short:BJ03
1	1000	due	1	01a2cc89-daff-7309-a814-751372ecb96c	players:BJ05	tray:BJ05
1	1000000	opener	\N	01a2cc89-db47-7959-935b-3151d70043a4	cage	tray:BJ06
1	300	closer_difference	\N	01a2cc89-db76-74d7-bf0f-2b978b455857	tray:BJ06	over_short:BJ06
1	1000	due	1	01a2cc89-dba9-7359-8f6c-079b468d2a85	players:BJ07	tray:BJ07
1	40000	to_cage	\N	01a2cc89-dde2-7af7-8845-5f3735787512	markers:BJ01	cage_markers
1	10000	opener_difference	\N	01a2cc89-de71-7407-8e84-a318e933c9a1	over_short:BJ01	tray:BJ01
1	1100000	count	\N	01a2cc89-d7cd-7951-8ef7-a5d6ddba60dd	cage_cash	drop:BJ01
1	10000	closer_difference	\N	01a2cc89-d84d-749f-9551-da62e62b2a78	over_short:BJ01	tray:BJ01
1	10000	unrecorded	\N	01a2cc89-d85a-76d8-bf15-4c36f6729793	players:BJ01	over_short:BJ01
1	1000	due	1	01a2cc89-da96-7161-bd6b-e65f444d4f0a	players:BJ04	tray:BJ04
1	1000000	opener	\N	01a2cc89-dae3-7484-8d12-376634767b77	cage	tray:BJ05
1	2000	closer_difference	\N	01a2cc89-db10-7294-a668-82d95c010a93	over_short:BJ05	tray:BJ05
1	1000000	opener	\N	01a2cc89-db8c-770c-ae1d-ee5149d3891f	cage	tray:BJ07
1	1000	due	1	01a2cc89-dbb1-791c-ab21-8819acdbec4e	tray:BJ07	players:BJ07
1	2000	due	1	01a2cc89-dc7c-720c-b865-6ef40753b2a6	tray:READ	players:READ
1	3000	closer_difference	\N	01a2cc89-dd92-719f-8f1d-e2b15df5c98c	over_short:READ	tray:READ
1	3000	unrecorded	\N	01a2cc89-dd98-752b-ab7e-7280c6f8749d	players:READ	over_short:READ
1	20000	write_off	\N	01a2cc89-de63-7851-bdbc-6b288ba4de18	written_off	cage_markers
\.

COPY public.staff_account (id, password, last_login, name, badge, role, is_active, created_at, times_switched_off, factor_key, factor_step, has_second_factor, recovery_digests, times_factor_reset) FROM stdin;
1	!iwEvGcOTEegMSfmO6uNLoIfJPg30EshYmblaXS8n	\N	admin	admin	admin	t	2026-12-31 14:38:17.310519+00	0		0	f	[]	0
3	scrypt$16384$kmtgt4RREYvtp1w5padA3V$8$5$Ir7qeqCxKXvPFwgbnxQLElLn6p91qvlOAZ+X9/3FpZHPNdHyvRP4SK7TrcFeJQMIhuhU1KG78hdBUB+B0kMBPw==	\N	pit	B-pit	pit	t	2026-12-31 14:38:22.382926+00	0		0	f	[]	0
4	scrypt$16384$ggzH8pXWCCeguicoWn5VlD$8$5$KKRLMkeVuc+VnpgB+6DfyVwFw2b7A2fkVpmM2AeeVeUeyWxbPFvWhqmzuiVczvp4fzB725mMlFLPNGqBbqRfGw==	\N	dealer	B-dealer	dealer	t	2026-12-31 14:38:22.68373+00	0		0	f	[]	0
5	scrypt$16384$tL21bsnYToRbuqZE3T7X5D$8$5$VeC7SOvLTOY4OZJj2AVnHP1C0AOzRiqYf647/CPbfzUFY4CWhtL6v1UT93OziwJvrGoyGpcZrqEnXShjMydYag==	\N	cage	B-cage	cage	t	2026-12-31 14:38:22.981615+00	0		0	f	[]	0
6	scrypt$16384$1plkXiwRjbNlprEcwLOSMU$8$5$0hQVHiB6MAGSRXAK2n4O1LIaZdyPgUwVRk1bqbqJ8zGvcMIQvAw3p/jajQxl20SbyjDc94Z98O5eX0Vvoits6g==	\N	security	B-security	security	t	2026-12-31 14:38:23.280975+00	0		0	f	[]	0
7	scrypt$16384$RFItweUTmExGQ5xhzn6F9X$8$5$jvXkM4z/IE6QP+/N/q5+i3lxUxNI+6zZWIbENKpnr9MKmRtEcwKnqg1o+RkUsGhN071RP/8i9Mp6iUH+Jnmy1w==	\N	counter	B-counter	count	t	2026-12-31 14:38:23.583699+00	0		0	f	[]	0
8	scrypt$16384$I57zCxwGtecUCRWFiyfi9W$8$5$LUHPSyKxTnqVjg0YSLIAFEu2nZRHl+EAQGA3f3OEE+6M7gj4VAcasiT/u9C1empBaRf/V2oi8rHS0IRkxMpUBw==	\N	recounter	B-recounter	count	t	2026-12-31 14:38:23.882657+00	0		0	f	[]	0
9	!BH5CeBDLqRXjjqKgjtyFpX4x3CuiWHhEhVppqyfA	\N	shoe	B-shoe	device	t	2026-12-31 14:38:23.90722+00	0		0	f	[]	0
10	scrypt$64$ZK2leOled13RAD6KDn2tF7$8$1$qju8Xgd5/OJv+MxQGClc92XhsVlBoDdXy+JyIgcxOKl2BIhewleDyG+4tbnSpxS02PzwhlT8p+aMSUwgyhcM7g==	\N	newcomer	0114	dealer	t	2026-12-31 14:38:23.947098+00	0		0	f	[]	0
11	scrypt$16384$T6IAgRM8V9VCAUeiVoBXht$8$5$e0XZa401TLA5MmRyT99/rzXZHZj2/u9SPZsyLFFhsqVknj/pkUfnjvCDK9RAgbhaod4e41E1PIa0OFFwAxub/A==	\N	leaver	leaver	pit	f	2026-12-31 14:38:24.281063+00	1		0	f	[]	0
13	scrypt$16384$XWSAEnGoTASzxisX3Pci6R$8$5$mM7WuJOimgkSJt53mqCH3E99xvAx7/n7NqJVYnnoUvor2HX3xKSZYAZV6l3Fbhz5JyZfz8tLKMgRs7v7gs9Jow==	2026-12-31 14:38:28.871993+00	forgetful	forgetful	security	t	2026-12-31 14:38:28.509941+00	0		0	f	[]	1
12	scrypt$16384$gYJymDBnDAZDKmwOq8JfzO$8$5$RJelAxQ+Sil5Q/lgjt8Ek3C++f8PhqwEJwHPFVUzl6mm0fkxYkGgQLwp/h10HyLwMHEx28FA8vTrCrOFqHslVQ==	2026-12-31 14:38:26.77799+00	careful	careful	security	t	2026-12-31 14:38:26.444834+00	0	gAAAAABrNmjj3pyZCMhPunXXobxAQRTJzmWe9IroIK1IzpnEyubslQBnLQdxjjBZShvhwNRDsMykOen5yI28-7SEl9rusnQeFRwfltKLBzbMhHfRl8P-Pr4UjMPwPqVqQJ0Bw-t8EoLv	59957596	t	["e3cbdc877c0b6de1ce4485c14a147ea9a560b8aaa1bd98ae803e7db3c44f55ea", "dac551829f7bc8916eb4df2f10afefe89f8c94fa6d1e1a58e0b7ffb15652b71e", "f499a12bd58154189737027fa58285ab770f507b1a6d3547f9af62d5e250c54e", "3f5ed2a7a6f4dcd1255296e562a022484afb12110909605fb0416e52e6de87ac", "0928c0dc0a0c5fedb954550f71099b6d40a9bfba7d5e35715b14c36c5e078f77", "147dfdd9d50721bd28a3fc680a91145624acdd0ef02e9d1c3a073944ab998775", "649a349022df0a4af2c3fccad5895225c560e87f6266cd3ffce45b8b791882fe", "5830e528f2924c88170a75d8bff5d437547d3c4819a68eda380d0ef0e8632ccc", "b903656adda1391df235f150b336bec814e94cdde98c6f13514ac07c647b96db", "b5a46f86ff6db1551b58af44c73cb8d39f89e2a34289bc57be5d68fd331a5e09"]	0
2	scrypt$16384$cV5OiDoqgbuLDSzYVtS5P2$8$5$kW7JPGCweMeml6bG3aO21fbV8tTAP9R/DGtQcyH0Hj1eNZu4Yno/e+ilNpxnV8s6jK7iErhZpGosC98FyFx1Kg==	2026-12-31 14:38:25.289979+00	auditor	B-auditor	auditor	t	2026-12-31 14:38:22.051343+00	0		0	f	[]	0
14	scrypt$16384$u5pOdZOyPIdhe0TjfxSvyb$8$5$Eyy/p/m9p6JBWQerFy2f1Bxm/+MU6RyS9eSQPy3WCxKyJpCBgEKs8gV3HOLdPmej4XQYwXUonYOqtMCzX5XYtQ==	\N	reviewer	B-pit	auditor	t	2026-12-31 14:38:35.902974+00	0		0	f	[]	0
\.

COPY public.staff_apikey (id, digest, prefix, "table", created_at, revoked_at, account_id) FROM stdin;
01a2cc89-90eb-70f2-b572-fddf5db3442b	b7ab879d1389f1fc5f3537c748dbd5edf0a5d1744b9aebf1427ed13924be0c37	pb_7e3cdd	\N	2026-12-31 14:38:17.319856+00	\N	1
01a2cc89-a372-74d1-ae06-4c0bc80699aa	b5d351f410498769ec42e7b7d8896b8679d457ec803cb79a8ca6db36b35dc047	pb_ab3346	\N	2026-12-31 14:38:22.063845+00	\N	2
01a2cc89-a4bc-7e95-92d1-f17f04365822	59910cb2061f76ae3620a60ac1342856445fcdb152d3ba71d01442a4794fb4a9	pb_a5aa58	\N	2026-12-31 14:38:22.394557+00	\N	3
01a2cc89-a5e9-7dc1-9477-8705253af6a5	b98244a60f852b9a004fa167551a0748000944794753b2919cb2bacb7203acf4	pb_508226	\N	2026-12-31 14:38:22.695761+00	\N	4
01a2cc89-a714-7b02-938e-5afa1b5ba4aa	24c9a49c0866270a83f2d0752bdfd96ccf01dca404a1bb5dc202ac779a60c463	pb_a84116	\N	2026-12-31 14:38:22.993693+00	\N	5
01a2cc89-a83f-71c6-9803-abe6d94bf214	559ccc22454ef7a35614a7df2e794a20e8e361ed1af0fe40f938ca27714c9501	pb_61cca5	\N	2026-12-31 14:38:23.292491+00	\N	6
01a2cc89-a96d-71f2-92eb-1b4c2aaaa260	9118cfbc5dbde1a0bd3ea5c6ffada1ca8de039b71b586e3888ac8faafc227482	pb_d95979	\N	2026-12-31 14:38:23.595035+00	\N	7
01a2cc89-aa99-7670-9fd6-c1acec7b38f0	ea6c1b3e205eae2154cb5440b015a970f6a23ef781615540db89ffb6847a69b8	pb_9abee7	\N	2026-12-31 14:38:23.895189+00	\N	8
01a2cc89-aab1-75bf-9aa3-ce9b33b8984b	ea373227deb2a4f4b40a4daaf80490f69840408748f90aab8df719d384bf48ed	pb_ac2721	\N	2026-12-31 14:38:23.918957+00	\N	9
01a2cc89-ac29-71cf-a732-ba97604b4356	6481a58fa278525b65a6db1eb71cb0b1416f2cb1a5a5502808968166fd6ffe3d	pb_eb678d	BJ01	2026-12-31 14:38:24.293655+00	2026-12-31 14:38:24.313376+00	11
01a2cc89-d988-7ed7-9e01-959daf27ec74	fcd54f69c6e045ccceb8a482961a39f2b862895bcb989b16cd6fd1a4d959edf2	pb_058c5f	\N	2026-12-31 14:38:35.911411+00	\N	14
\.

COPY public.staff_signin (id, at, name, address, purpose, outcome) FROM stdin;
1	2026-12-31 14:38:24.889693+00	auditor	\N	password_reset	accepted
2	2026-12-31 14:38:24.953528+00	auditor	127.0.0.1	sign_in	accepted
3	2026-12-31 14:38:25.43621+00	auditor	127.0.0.1	password_change	accepted
4	2026-12-31 14:38:26.497845+00	careful	127.0.0.1	sign_in	accepted
5	2026-12-31 14:38:26.908035+00	careful	127.0.0.1	second_factor_change	accepted
6	2026-12-31 14:38:27.258734+00	careful	127.0.0.1	second_factor_change	accepted
7	2026-12-31 14:38:27.540782+00	careful	127.0.0.1	recovery_code	accepted
8	2026-12-31 14:38:27.571129+00	careful	127.0.0.1	second_factor_change	accepted
9	2026-12-31 14:38:27.854354+00	careful	127.0.0.1	recovery_code	accepted
10	2026-12-31 14:38:27.931346+00	careful	127.0.0.1	second_factor_change	accepted
11	2026-12-31 14:38:28.526501+00	forgetful	127.0.0.1	sign_in	accepted
12	2026-12-31 14:38:28.97619+00	forgetful	127.0.0.1	second_factor_change	accepted
13	2026-12-31 14:38:29.329102+00	forgetful	\N	second_factor_reset	accepted
\.

COPY public.staff_throttle (subject, minute, count) FROM stdin;
\.

COPY public.tables_cardlink (id, card, key, linked_at, unlinked_at, patron_id) FROM stdin;
1	P-1	p-1	2026-12-31 14:38:29.354331+00	\N	01a2cc89-bfea-7908-9501-a52f841bff88
2	P-2	p-2	2026-12-31 14:38:29.398117+00	2026-12-31 14:38:29.484193+00	01a2cc89-c016-72cd-bcc6-51e8141b4e3a
3	P-2	p-2	2026-12-31 14:38:29.484193+00	\N	01a2cc89-bfea-7908-9501-a52f841bff88
4	P-3	p-3	2026-12-31 14:38:29.554707+00	\N	01a2cc89-c0b2-7c00-a84e-aa9727d86045
\.

COPY public.tables_dealerturn (id, dealer, since, by, shift_id) FROM stdin;
01a2cc89-c24d-70fc-bda2-a93d13976e2e	D-114	2026-12-27 15:00:00+00	pit	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb
01a2cc89-d4b6-7660-937d-039564a08f61	D-200	2026-12-27 18:00:00+00	pit	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb
01a2cc89-d6be-7f18-8fd3-15ffd13bda4c	D-114	2026-12-27 23:00:00+00	pit	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2
01a2cc89-d9a8-7de5-8e1f-debf83679344	D-300	2026-12-29 15:00:00+00	pit	01a2cc89-d9a7-7de2-8228-bc28e8322b41
01a2cc89-d9fd-71d9-8f18-ce45f0539487	D-300	2026-12-29 15:00:00+00	pit	01a2cc89-d9fb-7faf-8a73-b51f23745fd0
01a2cc89-da7c-709b-8be4-5c6746048d8b	D-300	2026-12-29 15:00:00+00	pit	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb
01a2cc89-dae1-704f-99cd-41f1cc00a5e4	D-300	2026-12-29 15:00:00+00	pit	01a2cc89-dae0-711e-9cde-d929d3f9c7c6
01a2cc89-db44-7eb6-ac6f-66ec86f12c45	D-300	2026-12-29 15:00:00+00	pit	01a2cc89-db43-7395-852d-abf3b2e37aa4
01a2cc89-db8a-7028-93c2-44b6a3077e14	D-300	2026-12-29 15:00:00+00	pit	01a2cc89-db87-7f4e-9828-ae3ab240d2a1
01a2cc89-dc3f-758c-a669-e59a5bfbbc32	D-300	2026-12-29 15:00:00+00	pit	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8
01a2cc89-de6e-7c91-9262-177320e36cfc	D-114	2026-12-31 14:38:37.161977+00	pit	01a2cc89-de6d-7a7b-b713-5d17a46a213d
01a2cc89-de83-75ca-9704-487ccefe0cab	D-114	2026-12-31 14:38:37.18276+00	pit	01a2cc89-de82-7469-9db8-f624d9fdfef0
01a2cc89-de96-7872-adeb-492030a8b367	D-114	2026-12-31 14:38:37.201696+00	pit	01a2cc89-de95-7687-9417-2eca73d17d46
01a2cc89-dea9-7276-8469-c8c7a42aba20	D-114	2026-12-31 14:38:37.220531+00	pit	01a2cc89-dea8-70aa-a60f-6aeb5523690a
\.

COPY public.tables_draw (id, record, "position", card, sequence, status, secret, at, received_at, round_id, shoe_id, table_id, gap) FROM stdin;
01a2cc89-dcfb-729f-a832-991b904a613e	13	\N	7D	3	placed	f	2026-12-29 17:00:00+00	2026-12-31 14:38:36.783982+00	01a2cc89-dcb0-7492-83fc-b8d34f24cf48	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	9	f
01a2cc89-dd11-79b8-a92f-2998620ecf9d	14	\N	KC	4	placed	f	2026-12-29 17:00:00+00	2026-12-31 14:38:36.807994+00	01a2cc89-dcb0-7492-83fc-b8d34f24cf48	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	9	f
01a2cc89-dd29-76ca-bdc9-e03bbdf905d2	15	\N	9H	5	placed	f	2026-12-29 17:00:00+00	2026-12-31 14:38:36.828549+00	01a2cc89-dcb0-7492-83fc-b8d34f24cf48	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	9	f
01a2cc89-dce1-7da0-9c31-c651a9a2c0cf	11	2	3C	2	placed	f	2026-12-29 17:00:00+00	2026-12-31 14:38:36.75797+00	01a2cc89-dcb0-7492-83fc-b8d34f24cf48	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	9	f
01a2cc89-dcca-7ec2-9f62-7ce06fa94617	9	1	6H	1	placed	f	2026-12-29 17:00:00+00	2026-12-31 14:38:36.740296+00	01a2cc89-dcb0-7492-83fc-b8d34f24cf48	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	9	f
01a2cc89-dcaf-7fde-bc61-fa0968c8c5d3	6	0	8S	0	placed	f	2026-12-29 17:00:00+00	2026-12-31 14:38:36.707509+00	01a2cc89-dcb0-7492-83fc-b8d34f24cf48	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	9	f
01a2cc89-dd6b-70c6-96b0-b1d24ec3f3a8	20	\N	3S	8	burned	f	2026-12-29 18:00:00+00	2026-12-31 14:38:36.900199+00	01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	9	t
01a2cc89-dd4a-7557-92f5-741e522d45c3	17	0	2S	6	placed	f	2026-12-29 18:00:00+00	2026-12-31 14:38:36.866136+00	01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	9	f
01a2cc89-dee9-72bb-bd68-124564d9befc	15	\N	5H	0	burned	f	\N	2026-12-31 14:38:37.28506+00	\N	01a2cc89-ded1-78ed-a1de-67019aa6b92e	5	f
01a2cc89-df27-7c56-b310-baee4d723d18	25	4	8C	4	placed	f	\N	2026-12-31 14:38:37.351711+00	01a2cc89-df10-790f-9357-6620750fdc7f	01a2cc89-ded1-78ed-a1de-67019aa6b92e	5	f
01a2cc89-df23-7420-9dad-bad6df1d5a68	23	3	KD	3	placed	f	\N	2026-12-31 14:38:37.347191+00	01a2cc89-df10-790f-9357-6620750fdc7f	01a2cc89-ded1-78ed-a1de-67019aa6b92e	5	f
01a2cc89-df1e-7133-b610-916eff4508e2	21	2	9H	2	placed	f	\N	2026-12-31 14:38:37.342015+00	01a2cc89-df10-790f-9357-6620750fdc7f	01a2cc89-ded1-78ed-a1de-67019aa6b92e	5	f
01a2cc89-df19-7b21-bcbf-de883c573ae2	19	1	KS	1	placed	f	\N	2026-12-31 14:38:37.335699+00	01a2cc89-df10-790f-9357-6620750fdc7f	01a2cc89-ded1-78ed-a1de-67019aa6b92e	5	f
01a2cc89-df33-7e77-928f-edd85eb1c712	28	\N	AH	5	waiting	t	\N	2026-12-31 14:38:37.363836+00	\N	01a2cc89-ded1-78ed-a1de-67019aa6b92e	5	f
01a2cc89-df3a-72e9-bcef-0f2985e3f549	16	\N	5D	\N	unplaced	f	\N	2026-12-31 14:38:37.370066+00	\N	01a2cc89-dedf-7057-96bf-fb13894a09f0	3	f
\.

COPY public.tables_dropcount (id, cash, by, badge, at, reference, struck, shift_id, coupons) FROM stdin;
01a2cc89-d7a8-7b45-a905-29d8709c9556	1100000	counter	B-counter	2026-12-31 14:38:35.429732+00	\N	t	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N
01a2cc89-d7b7-79ba-b7ca-4e1216086af9	1100000	recounter	B-recounter	2026-12-31 14:38:35.444595+00	\N	t	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N
01a2cc89-d7e6-792d-9dbf-b0dbae7d8856	1090000	counter	B-counter	2026-12-31 14:38:35.492158+00	\N	f	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	500
01a2cc89-d7f2-7757-af0f-01a28960b5c4	1090000	recounter	B-recounter	2026-12-31 14:38:35.504049+00	\N	f	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	500
01a2cc89-d807-787f-83b9-4ca6fa9c852a	0	counter	B-counter	2026-12-31 14:38:35.525208+00	\N	f	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N
01a2cc89-d813-70b7-b25c-3d4abc5cf198	0	recounter	B-recounter	2026-12-31 14:38:35.536647+00	\N	f	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N
01a2cc89-d9e2-7628-81da-4b00d3f40331	0	counter	B-counter	2026-12-31 14:38:36.000029+00	\N	f	01a2cc89-d9a7-7de2-8228-bc28e8322b41	\N
01a2cc89-d9ee-7321-8c7e-41f21ad51dda	0	recounter	B-recounter	2026-12-31 14:38:36.011562+00	\N	f	01a2cc89-d9a7-7de2-8228-bc28e8322b41	\N
01a2cc89-da59-7a91-bd19-4134cbc85015	0	counter	B-counter	2026-12-31 14:38:36.118143+00	\N	f	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	\N
01a2cc89-da69-78a3-b5c5-81ba22f8ec7a	0	recounter	B-recounter	2026-12-31 14:38:36.134199+00	\N	f	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	\N
01a2cc89-dac2-7e2c-bc6a-e8e5b8f1c5b0	0	counter	B-counter	2026-12-31 14:38:36.224211+00	\N	f	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	\N
01a2cc89-dad0-7cc6-a2a3-57141e1b4739	0	recounter	B-recounter	2026-12-31 14:38:36.237846+00	\N	f	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	\N
01a2cc89-db26-71aa-8a5f-e73cb9ba2148	0	counter	B-counter	2026-12-31 14:38:36.323654+00	\N	f	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	\N
01a2cc89-db34-70a5-9269-0d55903be73d	0	recounter	B-recounter	2026-12-31 14:38:36.336684+00	\N	f	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	\N
01a2cc89-dc0c-76aa-b7d2-da8dc729ea97	0	counter	B-counter	2026-12-31 14:38:36.553121+00	\N	f	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	2000
01a2cc89-dc1b-724e-b429-4c4767d52cce	0	recounter	B-recounter	2026-12-31 14:38:36.567694+00	\N	f	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	2000
01a2cc89-ddb5-77f5-9ae4-cde746893e71	0	counter	B-counter	2026-12-31 14:38:36.976783+00	\N	f	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	\N
01a2cc89-ddc7-730e-91ff-3d8f8fb874dd	0	recounter	B-recounter	2026-12-31 14:38:36.995934+00	\N	f	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	\N
\.

COPY public.tables_exchange (id, kind, tender, amount, player, gaming_day, at, by, reference, reversed_at, reversed_by, reason, reversed_on, finding_id, marker_id, shift_id, table_id, replaces_id, warnings) FROM stdin;
01a2cc89-c11b-7b21-8457-a75c23ac5de6	issue	\N	50000000	\N	2026-12-27	2026-12-27 15:00:00+00	cage	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[]
01a2cc89-c137-7e70-8eda-c9ce19a86d9f	issue	\N	50000000	\N	2026-12-27	2026-12-27 15:00:00+00	cage	\N	2026-12-31 14:38:29.716479+00	cage	entered twice	2026-12-27	\N	\N	\N	\N	\N	[]
01a2cc89-c169-7afc-9945-9d604f302716	withdrawal	\N	10000	\N	2026-12-27	2026-12-27 15:00:00+00	cage	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[]
01a2cc89-c180-70e8-a387-ec6b8f60e1b8	withdrawal	\N	10000	\N	2026-12-27	2026-12-27 15:00:00+00	cage	\N	2026-12-31 14:38:29.783212+00	cage	entered twice	2026-12-27	\N	\N	\N	\N	\N	[]
01a2cc89-c1a8-745c-a961-b51f38c06f0f	purchase	cash	300000	P-1	2026-12-27	2026-12-27 15:00:00+00	cage	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"code": "cash_log", "detail": "The patron with card P-1 is at 3,000.00 cash in for gaming day 2026-12-27. That is on the cash log. Name them on every exchange."}]
01a2cc89-c1c3-7176-88df-76c2f44d0816	purchase	cash	300000	P-1	2026-12-27	2026-12-27 15:00:00+00	cage	\N	2026-12-31 14:38:29.858906+00	cage	entered twice	2026-12-27	\N	\N	\N	\N	\N	[{"code": "cash_log", "detail": "The patron with card P-1 is at 6,000.00 cash in for gaming day 2026-12-27. That is on the cash log. Name them on every exchange."}]
01a2cc89-c1f3-7ae6-b7f9-42b6e6d5cc61	redemption	chips	120050	P-2	2026-12-27	2026-12-27 15:00:00+00	cage	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	[{"code": "cash_log", "detail": "The patron with card P-2 is at 1,200.50 cash out for gaming day 2026-12-27. That is on the cash log. Name them on every exchange."}]
01a2cc89-c210-7529-829e-7337c09bed45	redemption	chips	120050	P-2	2026-12-27	2026-12-27 15:00:00+00	cage	\N	2026-12-31 14:38:29.9375+00	cage	entered twice	2026-12-27	\N	\N	\N	\N	\N	[{"code": "cash_log", "detail": "The patron with card P-2 is at 2,401.00 cash out for gaming day 2026-12-27. That is on the cash log. Name them on every exchange."}]
01a2cc89-c2ce-79b8-be31-eb66f1baea5a	buy_in	cash	10000	\N	2026-12-27	2026-12-27 16:00:00+00	pit	\N	2026-12-31 14:38:30.119279+00	pit	entered twice	2026-12-27	\N	\N	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	1	\N	[]
01a2cc89-c304-786d-bce3-1a57563d1324	buy_in	marker	50000	P-2	2026-12-27	2026-12-27 16:00:00+00	pit	\N	\N	\N	\N	\N	\N	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	1	\N	[]
01a2cc89-c32e-7407-8ac0-a9495343769f	repayment	chips	10000	P-2	2026-12-27	2026-12-27 16:00:00+00	pit	\N	\N	\N	\N	\N	\N	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	1	\N	[]
01a2cc89-c349-7433-af2f-1b6c7f3feda4	repayment	cash	5000	P-2	2026-12-27	2026-12-27 16:00:00+00	pit	\N	2026-12-31 14:38:30.250911+00	pit	entered twice	2026-12-27	\N	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	1	\N	[{"code": "cash_log", "detail": "The patron with card P-2 is at 14,050.00 cash in for gaming day 2026-12-27. That is on the cash log. Name them on every exchange."}, {"code": "cash_over_limit", "detail": "The patron with card P-2 is at 14,050.00 cash in for gaming day 2026-12-27. That is over the limit of 10,000.00. Tell whoever files the house's currency reports."}]
01a2cc89-d556-7551-abff-28de50e3da4c	make_good	\N	500	\N	2026-12-27	2026-12-27 19:00:00+00	pit	\N	2026-12-31 14:38:34.857704+00	pit	entered twice	2026-12-27	01a2cc89-d53d-7f68-a173-e4d354d9c7c3	\N	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	1	\N	[]
01a2cc89-d586-75ac-b41a-13a4ef21f67d	make_good	\N	500	\N	2026-12-27	2026-12-27 19:00:00+00	pit	\N	\N	\N	\N	\N	01a2cc89-d53d-7f68-a173-e4d354d9c7c3	\N	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	1	\N	[]
01a2cc89-d654-77a4-bf89-bb122650b38d	make_good	\N	2000	P-5	2026-12-27	2026-12-27 21:00:00+00	pit	\N	\N	\N	\N	\N	01a2cc89-d63f-7df6-9acf-35f78b403457	\N	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	1	\N	[]
01a2cc89-c2ad-768f-acb6-e27708e4ebea	buy_in	cash	1100000	P-1	2026-12-27	2026-12-27 16:00:00+00	pit	\N	2026-12-31 14:38:35.634423+00	pit	misread	2026-12-31	\N	\N	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	1	\N	[{"code": "cash_log", "detail": "The patron with card P-1 is at 14,000.00 cash in for gaming day 2026-12-27. That is on the cash log. Name them on every exchange."}, {"code": "cash_over_limit", "detail": "The patron with card P-1 is at 14,000.00 cash in for gaming day 2026-12-27. That is over the limit of 10,000.00. Tell whoever files the house's currency reports."}]
01a2cc89-d879-7e50-8f0a-db16e8c3dc85	buy_in	cash	1090000	P-1	2026-12-31	2026-12-27 16:00:00+00	pit	\N	\N	\N	\N	\N	\N	\N	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	1	01a2cc89-c2ad-768f-acb6-e27708e4ebea	[{"code": "cash_log", "detail": "This 10,900.00 cash in corrects a day that is signed off, so it stands alone. That is on the cash log. Name them on every exchange."}, {"code": "cash_over_limit", "detail": "This 10,900.00 cash in corrects a day that is signed off, so it stands alone. That is over the limit of 10,000.00. Tell whoever files the house's currency reports."}]
01a2cc89-ddf2-7240-a4aa-fc0defc04cdf	repayment	cash	15000	P-2	2026-12-29	2026-12-29 19:00:00+00	cage	\N	\N	\N	\N	\N	\N	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c	\N	\N	\N	[]
01a2cc89-de12-74ac-a19a-de9c5cd0198f	repayment	check	5000	P-2	2026-12-29	2026-12-29 20:00:00+00	cage	\N	\N	\N	\N	\N	\N	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c	\N	\N	\N	[]
\.

COPY public.tables_finding (id, gaming_day, code, seat, amount, rule, detail, dealer, player, confidential, raised_at, raised_by, status, resolved_at, resolved_by, note, round_id, shift_id, shoe_id, table_id, subject, patron, rider) FROM stdin;
01a2cc89-c2c1-7c57-b7ce-7e8a116c9edf	2026-12-27	tray_below_zero	\N	95000	\N	The books put the tray at -950.00. Is a fill missing?	D-114	\N	f	2026-12-31 14:38:30.061124+00	pit	open	\N	\N	\N	\N	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	1	01a2cc89-c2ad-768f-acb6-e27708e4ebea	\N	\N
01a2cc89-d49c-7f1b-8ead-5591555f69c2	2026-12-27	bet_out_of_limits	1	600000	\N	Seat 1 bet 6000.00, above the table's maximum of 5000.00.	D-114	\N	f	2026-12-31 14:38:34.648253+00	pit	open	\N	\N	\N	01a2cc89-d49c-78f1-a65b-0a70908b8c1c	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d49c-78f1-a65b-0a70908b8c1c	\N	\N
01a2cc89-d49d-7118-a447-388157520fa8	2026-12-27	overpaid	1	50000	\N	Seat 1 was settled as a win of 6500.00, but it was due a win of 6000.00.	D-114	\N	f	2026-12-31 14:38:34.648253+00	pit	open	\N	\N	\N	01a2cc89-d49c-78f1-a65b-0a70908b8c1c	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d49c-78f1-a65b-0a70908b8c1c	\N	\N
01a2cc89-d49d-77f5-b77b-847703c50573	2026-12-27	rule_breach	1	\N	surrender	Seat 1 surrendered, which is not on offer (event 4).	D-114	\N	f	2026-12-31 14:38:34.648253+00	pit	open	\N	\N	\N	01a2cc89-d49d-745d-a923-4c3a6c17562c	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d49d-745d-a923-4c3a6c17562c	\N	\N
01a2cc89-d49d-7ee0-b51f-21571e49ceb6	2026-12-27	dealer_stood_early	\N	\N	\N	The dealer stood on 16 and had to draw. The round is settled as the cards lie.	D-114	\N	f	2026-12-31 14:38:34.648253+00	pit	open	\N	\N	\N	01a2cc89-d49d-7b12-ac1e-d4025a075789	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d49d-7b12-ac1e-d4025a075789	\N	\N
01a2cc89-d49e-75ca-b4da-305e86730b0b	2026-12-27	dealer_overdrew	\N	\N	\N	The dealer had to stand, so the card of event 5 is not counted.	D-114	\N	f	2026-12-31 14:38:34.648253+00	pit	open	\N	\N	\N	01a2cc89-d49e-7258-920c-f45f51bce39c	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d49e-7258-920c-f45f51bce39c	\N	\N
01a2cc89-d49e-7e92-a375-0bc8f6dba644	2026-12-27	voided	\N	\N	\N	The round was voided: misdeal	D-114	\N	f	2026-12-31 14:38:34.648253+00	pit	open	\N	\N	\N	01a2cc89-d49e-7a43-842f-f6a605415554	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d49e-7a43-842f-f6a605415554	\N	\N
01a2cc89-d49f-765d-88b2-20945fb35459	2026-12-27	missed_natural	\N	\N	\N	A player drew although the dealer's first two cards made a natural.	D-114	\N	f	2026-12-31 14:38:34.648253+00	pit	open	\N	\N	\N	01a2cc89-d49f-71aa-8cca-2d23e5064d14	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d49f-71aa-8cca-2d23e5064d14	\N	\N
01a2cc89-d49f-7eef-aedb-777e073a8999	2026-12-27	hole_card_not_shown	\N	\N	\N	The round was settled without the hole card being shown.	D-114	\N	f	2026-12-31 14:38:34.648253+00	pit	open	\N	\N	\N	01a2cc89-d49f-7a98-b644-1ef7b27e70f3	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d49f-7a98-b644-1ef7b27e70f3	\N	\N
01a2cc89-d4a0-744c-b321-8694bca45b99	2026-12-27	dealt_out_of_order	\N	\N	\N	The card of event 0 went to the dealer out of the order of the deal.	D-114	\N	f	2026-12-31 14:38:34.648253+00	pit	open	\N	\N	\N	01a2cc89-d4a0-71bf-8113-13e2d6374a39	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d4a0-71bf-8113-13e2d6374a39	\N	\N
01a2cc89-d53d-7f68-a173-e4d354d9c7c3	2026-12-27	underpaid	1	500	\N	Seat 1 was settled as a win of 15.00, but it was due a win of 20.00.	D-200	\N	f	2026-12-31 14:38:34.813469+00	pit	open	\N	\N	\N	01a2cc89-d53d-7a35-8539-c24ba284f692	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d53d-7a35-8539-c24ba284f692	\N	\N
01a2cc89-d598-77ca-8971-a880a68e98a9	2026-12-27	overpaid	1	2000	\N	Seat 1 was settled as a win of 10.00, but it was due a loss of 10.00.	D-200	\N	f	2026-12-31 14:38:34.903909+00	pit	superseded	\N	\N	\N	01a2cc89-d598-71d6-9b9b-741c8bd89679	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d598-71d6-9b9b-741c8bd89679	\N	\N
01a2cc89-d5a5-7aab-bc66-f41e4bd03fd9	2026-12-27	ruling	1	1000	\N	Seat 1 was ruled due 10.00 (event 6): card exposed	D-200	\N	f	2026-12-31 14:38:34.914322+00	pit	open	\N	\N	\N	01a2cc89-d598-71d6-9b9b-741c8bd89679	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d598-71d6-9b9b-741c8bd89679	\N	\N
01a2cc89-d5be-7beb-9d6d-b546614dde0e	2026-12-27	voided	\N	\N	\N	The round was voided: misdeal	D-200	\N	f	2026-12-31 14:38:34.940854+00	pit	open	\N	\N	\N	01a2cc89-d5ae-797d-b256-5f7fe4c4e810	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d5ae-797d-b256-5f7fe4c4e810	\N	\N
01a2cc89-d5d3-7112-85d8-a51e137d2297	2026-12-27	voided	\N	\N	\N	The round was voided: a card was misread	D-200	\N	f	2026-12-31 14:38:34.96173+00	pit	open	\N	\N	\N	01a2cc89-d5c5-7b9f-8a88-73b9a4695b54	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d5c5-7b9f-8a88-73b9a4695b54	\N	\N
01a2cc89-d5f5-7196-9cc8-9b90d73dfcf5	2026-12-27	bet_changed	1	500	\N	Seat 1 changed its bet from 10.00 to 15.00 after the first card (event 7). It is settled on what it had bet at the first card.	D-200	\N	f	2026-12-31 14:38:34.996615+00	pit	open	\N	\N	\N	01a2cc89-d5e7-7cf4-a421-9a97f8afa58c	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d5e7-7cf4-a421-9a97f8afa58c	\N	\N
01a2cc89-d5fd-74aa-a647-e34be8f3f44f	2026-12-27	hole_card_exposed	\N	\N	\N	The undo of event 7 went back to before the hole card was shown.	D-200	\N	f	2026-12-31 14:38:35.004604+00	pit	open	\N	\N	\N	01a2cc89-d5fc-7b4e-a7a7-24f010e84d57	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d5fc-7b4e-a7a7-24f010e84d57	\N	\N
01a2cc89-d627-72f5-b7ca-c5629eb4f4f8	2026-12-27	voided	\N	\N	\N	The round was voided: misdeal	D-200	\N	f	2026-12-31 14:38:35.046634+00	pit	open	\N	\N	\N	01a2cc89-d626-7f0e-a189-5b29a951650c	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d626-7f0e-a189-5b29a951650c	\N	\N
01a2cc89-d627-77b3-8f42-e7bd34d5842f	2026-12-27	barred_patron	2	\N	\N	The patron with card P-3 is barred. They bet at BJ01.	D-200	P-3	f	2026-12-31 14:38:35.046634+00	pit	open	\N	\N	\N	01a2cc89-d626-7f0e-a189-5b29a951650c	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d626-7f0e-a189-5b29a951650c	01a2cc89-c0b2-7c00-a84e-aa9727d86045	\N
01a2cc89-d63f-7df6-9acf-35f78b403457	2026-12-27	underpaid	1	2000	\N	Seat 1, rider 1 was settled as a win of 40.00, but it was due a win of 60.00.	D-200	P-5	f	2026-12-31 14:38:35.07107+00	pit	open	\N	\N	\N	01a2cc89-d63f-7449-8a6b-f49dd1eb0511	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d63f-7449-8a6b-f49dd1eb0511	\N	1
01a2cc89-d654-74d0-a772-8a55382b3444	2026-12-27	unusual_make_good	\N	2000	\N	20.00 was made good for seat 1, rider 1 of round 20 at BJ01. It is above the tray threshold.	D-200	P-5	f	2026-12-31 14:38:35.085373+00	pit	open	\N	\N	\N	\N	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	1	01a2cc89-d654-77a4-bf89-bb122650b38d	\N	\N
01a2cc89-d66d-7b67-86d5-8053efbc5938	2026-12-27	ruling	1	0	\N	Seat 1, rider 1 was ruled due 0.00 (event 7): card exposed	D-200	P-5	f	2026-12-31 14:38:35.116033+00	pit	open	\N	\N	\N	01a2cc89-d662-7059-8a1f-52b9212e71d9	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d662-7059-8a1f-52b9212e71d9	\N	1
01a2cc89-d694-7f4d-9de4-141d6637eb26	2026-12-27	voided	\N	\N	\N	The round was voided: misdeal	D-200	\N	f	2026-12-31 14:38:35.156597+00	pit	open	\N	\N	\N	01a2cc89-d68c-751f-bbce-12ba7b1e2fc9	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	01a2cc89-d68c-751f-bbce-12ba7b1e2fc9	\N	\N
01a2cc89-d760-715c-9dde-e0376261adb3	2026-12-27	underpaid	1	1000	\N	Seat 1, rider 1 was settled as a push, but it was due a win of 10.00.	D-114	P-5	f	2026-12-31 14:38:35.348932+00	pit	open	\N	\N	\N	01a2cc89-d75f-7a3c-bf6a-330bca461b10	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N	1	01a2cc89-d75f-7a3c-bf6a-330bca461b10	\N	1
01a2cc89-d760-731d-b9dc-6d08de4c47f4	2026-12-27	overpaid	4	125000	\N	Seat 4 was settled as a win of 1250.00, but it was due a push.	D-114	P-2	f	2026-12-31 14:38:35.348932+00	pit	open	\N	\N	\N	01a2cc89-d75f-7a3c-bf6a-330bca461b10	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N	1	01a2cc89-d75f-7a3c-bf6a-330bca461b10	\N	\N
01a2cc89-d7cd-764d-8d17-ada2b6013bec	2026-12-27	count_changed	\N	1100000	\N	The box was agreed to hold 11000.00. Its count was reversed: the wrong box	\N	\N	f	2026-12-31 14:38:35.464876+00	counter	open	\N	\N	\N	\N	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	1	\N	\N	\N
01a2cc89-d7fc-7af4-9804-09a44697840d	2026-12-27	drop_variance	\N	10000	\N	The drop is 100.00 short against the buy-ins.	\N	\N	f	2026-12-31 14:38:35.504049+00	recounter	resolved	2026-12-31 14:38:35.559779+00	auditor	A bill stuck in the slot.	\N	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	1	\N	\N	\N
01a2cc89-d853-7aee-9456-7d82e2a8a969	2026-12-31	changed_after_sign_off	\N	\N	\N	Gaming day 2026-12-27 was signed off with this shift in it. Its closer was corrected to 9900.00: found on the recount	D-114	\N	f	2026-12-31 14:38:35.594443+00	pit	open	\N	\N	\N	\N	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N	1	\N	\N	\N
01a2cc89-d888-70d7-8290-7a670f6ded73	2026-12-31	changed_after_sign_off	\N	\N	\N	Gaming day 2026-12-27 was signed off with this shift in it. Buy-in: 11000.00 (cash) for P-1 was corrected to 10900.00 (cash) for P-1: misread	\N	\N	f	2026-12-31 14:38:35.634423+00	pit	resolved	2026-12-31 14:38:35.926986+00	reviewer	It was mine.	\N	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	1	01a2cc89-d879-7e50-8f0a-db16e8c3dc85	\N	\N
01a2cc89-d99d-7e53-9e91-cf5eda4125b9	2026-12-31	self_review	\N	\N	\N	reviewer resolved a finding that concerns their own badge, B-pit: Gaming day 2026-12-27 was signed off with this shift in it. Buy-in: 11000.00 (cash) for P-1 was corrected to 10900.00 (cash) for P-1: misread	\N	\N	t	2026-12-31 14:38:35.926986+00	reviewer	open	\N	\N	\N	\N	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	1	01a2cc89-d888-70d7-8290-7a670f6ded73	\N	\N
01a2cc89-d9be-7a6d-88da-d022c3fe7168	2026-12-29	impossible_card	\N	\N	\N	The TS dealt at event 2 is one more than the shoe holds.	D-300	\N	f	2026-12-31 14:38:35.96616+00	pit	open	\N	\N	\N	01a2cc89-d9be-74a1-b9a9-d08e12fc9428	01a2cc89-d9a7-7de2-8228-bc28e8322b41	01a2cc89-d9b7-701e-9aa7-e06611143b79	2	01a2cc89-d9be-74a1-b9a9-d08e12fc9428	\N	\N
01a2cc89-d9d5-7088-bdcc-0cdbdff2c61d	2026-12-29	tray_variance	\N	1000	\N	The tray is 10.00 over.	D-300	\N	f	2026-12-31 14:38:35.978055+00	pit	open	\N	\N	\N	\N	01a2cc89-d9a7-7de2-8228-bc28e8322b41	\N	2	\N	\N	\N
01a2cc89-da2e-7a41-9bb4-0514e0fcbefd	2026-12-29	rule_breach	1	\N	double_on	Seat 1 doubled on a hand other than a hard 11 (event 3).	D-300	\N	f	2026-12-31 14:38:36.077619+00	pit	open	\N	\N	\N	01a2cc89-da2e-7762-8f92-778a72f2a92f	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da25-74f9-9489-b909fce2cc34	3	01a2cc89-da2e-7762-8f92-778a72f2a92f	\N	\N
01a2cc89-da47-7829-8622-0c9a0062750d	2026-12-29	tray_variance	\N	2500	\N	The tray is 25.00 short.	D-300	\N	f	2026-12-31 14:38:36.091246+00	pit	open	\N	\N	\N	\N	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	\N	3	\N	\N	\N
01a2cc89-dba9-717b-98d7-54006e7230d4	2026-12-29	rule_breach	1	\N	\N	Seat 1 played on with a natural (event 4).	D-300	\N	f	2026-12-31 14:38:36.456681+00	pit	open	\N	\N	\N	01a2cc89-dba8-7c59-967c-c7edb6775b6a	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-db99-70eb-948f-4426884254fb	7	01a2cc89-dba8-7c59-967c-c7edb6775b6a	\N	\N
01a2cc89-dd6b-719c-847b-89ac85f6f683	2026-12-29	unplaced_card	\N	\N	\N	A card is missing before a drawn card: its sequence 8 comes after a gap, as 7 has not come. Check the rounds on either side of it.	D-300	\N	f	2026-12-31 14:38:36.900199+00	shoe	open	\N	\N	\N	\N	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	9	01a2cc89-dd6b-70c6-96b0-b1d24ec3f3a8	\N	\N
01a2cc89-de75-74b3-bc69-b26885ddc3fe	2026-12-31	opener_differs	\N	10000	\N	The opener is 10000.00, and the last closer was 9900.00.	\N	\N	f	2026-12-31 14:38:37.161977+00	pit	open	\N	\N	\N	\N	01a2cc89-de6d-7a7b-b713-5d17a46a213d	\N	1	\N	\N	\N
01a2cc89-df3a-73a6-91a9-785627dddb9e	2026-12-31	unplaced_card	\N	\N	\N	A drawn card was not placed: its sender says that something before it is missing. Log what is missing by hand.	D-114	\N	f	2026-12-31 14:38:37.370066+00	shoe	open	\N	\N	\N	\N	01a2cc89-dea8-70aa-a60f-6aeb5523690a	01a2cc89-dedf-7057-96bf-fb13894a09f0	3	01a2cc89-df3a-72e9-bcef-0f2985e3f549	\N	\N
01a2cc89-dab3-71be-b864-0de1aacfd41c	2026-12-29	tray_variance	\N	1000	\N	The tray is 10.00 short.	D-300	\N	f	2026-12-31 14:38:36.19708+00	pit	open	\N	\N	\N	\N	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	\N	4	\N	\N	\N
01a2cc89-dbb8-78a7-ac67-09ec44b2196e	2026-12-29	missing_card	1	\N	\N	Seat 1 was owed a card when play moved on (event 5). It is settled as it lies.	D-300	\N	f	2026-12-31 14:38:36.472154+00	pit	open	\N	\N	\N	01a2cc89-dbb8-7400-ae47-38f45a0c9b87	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-db99-70eb-948f-4426884254fb	7	01a2cc89-dbb8-7400-ae47-38f45a0c9b87	\N	\N
01a2cc89-dbdd-7574-91f7-2c559e6187a1	2026-12-29	bet_out_of_limits	1	1500	side_bets_up_to_bet	Seat 1 bet 15.00 on buster, above its opening bet of 10.00.	D-300	\N	f	2026-12-31 14:38:36.508778+00	pit	open	\N	\N	\N	01a2cc89-dbdc-7f35-9a6f-10fb805b5ff6	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06	7	01a2cc89-dbdc-7f35-9a6f-10fb805b5ff6	\N	\N
01a2cc89-dbdd-7fae-a5f5-708846711fff	2026-12-29	bet_out_of_limits	1	5000	\N	Seat 1 bet 50.00 on buster, above the table's maximum of 25.00 for a side bet.	D-300	\N	f	2026-12-31 14:38:36.508778+00	pit	open	\N	\N	\N	01a2cc89-dbdd-7afb-be19-afacf128a61d	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06	7	01a2cc89-dbdd-7afb-be19-afacf128a61d	\N	\N
01a2cc89-db17-7085-9b2b-8da5ad04552f	2026-12-29	tray_variance	\N	2000	\N	The tray is 20.00 over.	D-300	\N	f	2026-12-31 14:38:36.299525+00	pit	open	\N	\N	\N	\N	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	\N	5	\N	\N	\N
01a2cc89-dbb1-7777-aac8-62906a77c06d	2026-12-29	extra_card	2	\N	\N	The card of event 5 went to seat 2, which has no bet. The round is settled without it.	D-300	\N	f	2026-12-31 14:38:36.465063+00	pit	open	\N	\N	\N	01a2cc89-dbb1-728c-8408-5c271c64a1c5	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-db99-70eb-948f-4426884254fb	7	01a2cc89-dbb1-728c-8408-5c271c64a1c5	\N	\N
01a2cc89-dc25-7c48-aa15-68d1733cf741	2026-12-29	coupon_variance	\N	1000	\N	The coupons in the box are 10.00 over against those of the rounds.	D-300	\N	f	2026-12-31 14:38:36.567694+00	recounter	open	\N	\N	\N	\N	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	\N	7	\N	\N	\N
01a2cc89-dd80-7aab-bb19-7779f84ddf12	2026-12-29	voided	\N	\N	\N	The round was voided: The shoe failed to read a card of this round, or the card did not arrive.	D-300	\N	f	2026-12-31 14:38:36.926106+00	pit	open	\N	\N	\N	01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	9	01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8	\N	\N
01a2cc89-dd80-7c93-bb9b-bb41559008b3	2026-12-29	cards_do_not_fit	\N	\N	\N	The shoe failed to read a card of this round, or the card did not arrive. The round is void, and its cards are kept. Enter it again as it was played.	D-300	\N	f	2026-12-31 14:38:36.926106+00	pit	open	\N	\N	\N	01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	9	01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8	\N	\N
01a2cc89-df00-7eaa-9fca-f935e0345561	2026-12-31	card_exposed	\N	\N	\N	A request was refused that might have been taken with other secret cards, so the refusal told something of them (journal record 16).	D-114	\N	f	2026-12-31 14:38:37.31278+00	shoe	open	\N	\N	\N	\N	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-ded1-78ed-a1de-67019aa6b92e	5	01a2cc89-ded1-78ed-a1de-67019aa6b92e	\N	\N
01a2cc89-db61-7b7d-a86b-83c52da2786d	2026-12-29	bank_not_rotated	\N	\N	bank_rounds	P-9 banked 2 rounds in a row, and the rules allow 1.	D-300	\N	f	2026-12-31 14:38:36.3853+00	pit	open	\N	\N	\N	01a2cc89-db61-767f-b818-7819115a224a	01a2cc89-db43-7395-852d-abf3b2e37aa4	01a2cc89-db53-7559-aa78-4cbe4bd12121	6	01a2cc89-db61-767f-b818-7819115a224a	\N	\N
01a2cc89-dbbf-73c5-ae40-b3882c6f6b31	2026-12-29	dealt_out_of_order	\N	\N	hole_card	Play began before the dealer had his hole card (event 3).	D-300	\N	f	2026-12-31 14:38:36.478792+00	pit	open	\N	\N	\N	01a2cc89-dbbe-7e88-95b7-3eae161df6d2	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-db99-70eb-948f-4426884254fb	7	01a2cc89-dbbe-7e88-95b7-3eae161df6d2	\N	\N
01a2cc89-dbfa-7993-a754-afeca6b805b5	2026-12-29	tray_variance	\N	9500	\N	The tray is 95.00 short.	D-300	\N	f	2026-12-31 14:38:36.524871+00	pit	open	\N	\N	\N	\N	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	\N	7	\N	\N	\N
01a2cc89-debf-7f2c-be93-c0254c45475b	2026-12-31	barred_patron	1	\N	\N	The patron with card P-3 is barred. They bet at BJ05.	D-114	P-3	f	2026-12-31 14:38:37.247245+00	pit	open	\N	\N	\N	01a2cc89-debf-76ad-b0f9-0b42dbf82093	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-deb8-7005-bc5e-b3ed90db90bd	5	01a2cc89-debf-76ad-b0f9-0b42dbf82093	01a2cc89-c0b2-7c00-a84e-aa9727d86045	\N
01a2cc8a-1049-74c9-ace1-304a834efdf0	2026-12-31	factory_order	\N	\N	\N	8 cards in a row came in the order of a new pack. By chance: under 1 in a billion. This is a lead, and proves nothing.	\N	\N	t	2026-12-31 14:38:49.929208+00	(system)	open	\N	\N	\N	\N	\N	01a2cc89-deb8-7005-bc5e-b3ed90db90bd	5	\N	\N	\N
01a2cc8a-1922-737c-875c-88ba5225f3ca	2026-12-29	discrepancy	\N	\N	\N	The table 8 (code "OLD") differs from the journal: seats is 8 and not 7.	\N	\N	t	2026-12-31 14:38:52.190149+00	(system)	open	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2cc8a-68b9-7554-971b-939981116184	2026-12-31	journal_broken	\N	\N	table/BJ03	The journal table/BJ03 no longer extends its last checkpoint: record 18 is gone. Nothing more of it is signed. Export it, and verify the bundle.	\N	\N	f	2026-12-31 14:39:12.565306+00	(system)	open	\N	\N	\N	\N	\N	\N	3	\N	\N	\N
01a2cc8a-6915-711b-aa60-231e9a26d992	2026-12-31	journal_restored	\N	\N	table/BJ03	The journal table/BJ03 was taken as restored, and is sealed afresh: the disk failed	\N	\N	f	2026-12-31 14:39:12.661026+00	(system)	open	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
\.

COPY public.tables_house (id, name, time_zone, day_starts_at, currency, tray_threshold, drop_threshold, cash_log_from, cash_flag_above, denominations, slip_signers, journal_length, slips_issued, markers_issued, enforce_credit, second_factor_roles, account_numbers, hold_threshold) FROM stdin;
1	Café Royal	America/New_York	05:00:00	USD	500	2500	100000	1000000	["0.50", "1", "2.50", "5", "25", "100", "500", "1000"]	["cage", "security", "dealer"]	100	3	1	f	["security"]	{"win": "40-100", "cash": "1010", "checks": "1030", "markers": "1200", "over_short": "6100", "write_offs": "6200", "uncounted_drop": "1020", "chips_over_short": "2110", "chips_outstanding": "2100"}	4.5
\.

COPY public.tables_limits (id, since, set_by, ruleset, seats, min_bet, max_bet, retired, table_id, rounds_per_hour, side_max_bet, side_min_bet, decisions, round_pause) FROM stdin;
1	2026-12-31 14:38:21.328257+00	admin	shoe	7	500	200000	f	1	60	\N	\N	keyed	\N
2	2026-12-31 14:38:21.376162+00	admin	single_deck	7	500	200000	f	2	60	\N	\N	keyed	\N
3	2026-12-31 14:38:21.422879+00	admin	european	7	500	200000	f	3	60	\N	\N	keyed	\N
4	2026-12-31 14:38:21.460202+00	admin	double_exposure	7	500	200000	f	4	60	\N	\N	keyed	\N
5	2026-12-31 14:38:21.489997+00	admin	spanish_21	7	500	200000	f	5	60	\N	\N	keyed	\N
6	2026-12-31 14:38:21.553776+00	admin	player_banker	7	500	200000	f	6	60	\N	\N	keyed	\N
7	2026-12-31 14:38:21.607562+00	admin	free_bet	7	500	200000	f	7	60	\N	\N	keyed	\N
8	2026-12-31 14:38:21.660877+00	admin	shoe	7	500	500000	f	1	60	\N	\N	keyed	\N
9	2026-12-31 14:38:21.689477+00	admin	free_bet	7	500	200000	f	7	60	2500	100	keyed	\N
10	2026-12-31 14:38:21.709763+00	admin	shoe	7	0	\N	f	8	60	\N	\N	keyed	\N
11	2026-12-31 14:38:21.741748+00	admin	shoe	7	0	\N	t	8	60	\N	\N	keyed	\N
12	2026-12-31 14:38:35.030358+00	pit	shoe	7	5000	500000	f	1	60	\N	\N	keyed	\N
13	2026-12-31 14:38:35.056266+00	pit	shoe	7	500	500000	f	1	60	\N	\N	keyed	\N
14	2026-12-31 14:38:36.59088+00	admin	european	7	0	\N	f	9	60	\N	\N	inferred	600
\.

COPY public.tables_marker (id, number, player, amount, owed, status, issued_at, transferred_at, closed_at, table_id, asking, written_off) FROM stdin;
01a2cc89-c300-7ffa-bc79-1ce8dbb7013c	1	P-2	50000	20000	in_cage	2026-12-27 16:00:00+00	2026-12-29 18:00:00+00	\N	1	\N	0
\.

COPY public.tables_nameword (id, word, words, patron_id) FROM stdin;
1	test	 test patron	01a2cc89-bfea-7908-9501-a52f841bff88
2	patron	 test patron	01a2cc89-bfea-7908-9501-a52f841bff88
\.

COPY public.tables_patron (id, status, until, id_on_file, credit_limit, added_at, merged_into_id) FROM stdin;
01a2cc89-bfea-7908-9501-a52f841bff88	active	\N	t	500000	2026-12-31 14:38:29.354331+00	\N
01a2cc89-c016-72cd-bcc6-51e8141b4e3a	active	\N	f	\N	2026-12-31 14:38:29.398117+00	01a2cc89-bfea-7908-9501-a52f841bff88
01a2cc89-c0b2-7c00-a84e-aa9727d86045	barred	\N	f	\N	2026-12-31 14:38:29.554707+00	\N
\.

COPY public.tables_personaldetails (patron_id, name, id_document, reason) FROM stdin;
01a2cc89-c016-72cd-bcc6-51e8141b4e3a	T. Patron	Passport 1	\N
01a2cc89-bfea-7908-9501-a52f841bff88	Test Patron	Passport 1	\N
\.

COPY public.tables_ratingslip (id, gaming_day, rounds_per_hour, player, seat, status, average_bet, played, opened_at, closed_at, by, reference, follows_id, ruleset_id, shift_id, table_id, closed_by, ending, reason, voided_at, voided_by, warnings) FROM stdin;
01a2cc89-d382-75ef-81a1-94c7f6be65a9	2026-12-27	60	P-4	5	void	2500	[{"since": "2026-12-27T16:00:00Z", "until": "2026-12-31T14:38:34.403519Z", "average_bet": 2500}]	2026-12-27 16:00:00+00	2026-12-31 14:38:34.403519+00	pit	\N	\N	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	1	\N	\N	the wrong seat	2026-12-31 14:38:34.403519+00	pit	[]
01a2cc89-d3ca-798c-b1ce-d5356c08cc60	2026-12-27	60	P-4	6	closed	5000	[{"since": "2026-12-27T16:00:00Z", "until": "2026-12-27T17:00:00Z", "average_bet": 2500}, {"since": "2026-12-27T17:00:00Z", "until": "2026-12-27T18:00:00Z", "average_bet": 5000}, {"since": "2026-12-27T19:00:00Z", "until": "2026-12-27T20:00:00Z", "average_bet": 5000}]	2026-12-27 16:00:00+00	2026-12-27 20:00:00+00	pit	\N	\N	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	1	pit	moved	\N	\N	\N	[]
01a2cc89-d485-7087-b0a3-5bd3250ead1c	2026-12-27	60	P-4	7	closed	5000	[{"since": "2026-12-27T20:00:00Z", "until": "2026-12-27T23:00:00Z", "average_bet": 5000}]	2026-12-27 20:00:00+00	2026-12-27 23:00:00+00	pit	\N	01a2cc89-d3ca-798c-b1ce-d5356c08cc60	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	1	pit	rolled	\N	\N	\N	[]
01a2cc89-d6c3-718c-9515-8b86706a2392	2026-12-27	60	P-4	7	closed	5000	[{"since": "2026-12-27T23:00:00Z", "until": "2026-12-28T04:00:00Z", "average_bet": 5000}]	2026-12-27 23:00:00+00	2026-12-28 04:00:00+00	pit	\N	01a2cc89-d485-7087-b0a3-5bd3250ead1c	8	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	1	pit	shift_closed	\N	\N	\N	[]
\.

COPY public.tables_record (journal, number, kind, "time", shift, subject, device, body) FROM stdin;
0	1	settings	2026-12-31 14:38:17.300061+00	\N	\N	\N	{"format":2,"journal":"house","number":1,"kind":"settings","time":"2026-12-31T14:38:17.300061Z","by":{"id":0,"name":"(system)","badge":"(system)","role":null},"salt":"X9JqCrY0stgvJXi1c-_OSQ","data":{"name":"Pitbook","time_zone":"UTC","day_starts_at":"06:00","currency":"USD","tray_threshold":"25.00","drop_threshold":"25.00","cash_log_from":"3000.00","cash_flag_above":"10000.00","denominations":["0.50","1","2.50","5","25","100","500","1000"],"slip_signers":["cage","security","dealer"],"enforce_credit":false,"second_factor_roles":[],"hold_threshold":3.0,"account_numbers":{"cash":"1010","uncounted_drop":"1020","checks":"1030","markers":"1200","chips_outstanding":"2100","chips_over_short":"2110","win":"4100","over_short":"6100","write_offs":"6200"}}}
0	2	account_added	2026-12-31 14:38:17.310519+00	\N	\N	\N	{"format":2,"journal":"house","number":2,"kind":"account_added","time":"2026-12-31T14:38:17.310519Z","by":{"id":0,"name":"(system)","badge":"(system)","role":null},"salt":"EBPo5DT4fzKP4R8urDoR0Q","data":{"account":{"id":1,"name":"admin","badge":"admin","role":"admin"}}}
0	3	key_issued	2026-12-31 14:38:17.319856+00	\N	01a2cc89-90eb-70f2-b572-fddf5db3442b	\N	{"format":2,"journal":"house","number":3,"kind":"key_issued","time":"2026-12-31T14:38:17.319856Z","by":{"id":0,"name":"(system)","badge":"(system)","role":null},"salt":"ciRszKJ0PB2CWn2qDubpdg","subject":"01a2cc89-90eb-70f2-b572-fddf5db3442b","data":{"account":{"id":1,"name":"admin","badge":"admin","role":"admin"},"prefix":"pb_7e3cdd","digest":"b7ab879d1389f1fc5f3537c748dbd5edf0a5d1744b9aebf1427ed13924be0c37"}}
0	4	settings	2026-12-31 14:38:21.214722+00	\N	\N	\N	{"format":2,"journal":"house","number":4,"kind":"settings","time":"2026-12-31T14:38:21.214722Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"yy9ONFgSnBKXtSntjqsd3g","data":{"name":"Café Royal","time_zone":"America/New_York","day_starts_at":"05:00","currency":"USD","tray_threshold":"5.00","drop_threshold":"25.00","cash_log_from":"1000.00","cash_flag_above":"10000.00","denominations":["0.50","1","2.50","5","25","100","500","1000"],"slip_signers":["cage","security","dealer"],"enforce_credit":false,"second_factor_roles":[],"hold_threshold":3.0,"account_numbers":{"cash":"1010","uncounted_drop":"1020","checks":"1030","markers":"1200","chips_outstanding":"2100","chips_over_short":"2110","win":"4100","over_short":"6100","write_offs":"6200"}}}
0	5	settings	2026-12-31 14:38:21.259389+00	\N	\N	\N	{"format":2,"journal":"house","number":5,"kind":"settings","time":"2026-12-31T14:38:21.259389Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"fhMn74DkEonEjvddJx7fNw","data":{"name":"Café Royal","time_zone":"America/New_York","day_starts_at":"05:00","currency":"USD","tray_threshold":"5.00","drop_threshold":"25.00","cash_log_from":"1000.00","cash_flag_above":"10000.00","denominations":["0.50","1","2.50","5","25","100","500","1000"],"slip_signers":["cage","security","dealer"],"enforce_credit":false,"second_factor_roles":[],"hold_threshold":4.5,"account_numbers":{"cash":"1010","uncounted_drop":"1020","checks":"1030","markers":"1200","chips_outstanding":"2100","chips_over_short":"2110","win":"40-100","over_short":"6100","write_offs":"6200"}}}
0	6	ruleset	2026-12-31 14:38:21.295294+00	\N	\N	\N	{"format":2,"journal":"house","number":6,"kind":"ruleset","time":"2026-12-31T14:38:21.295294Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"tjNcKcll0CJMBw5eOFQTxw","data":{"ruleset":{"code":"shoe","version":1},"preset":"shoe","rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
0	7	table_added	2026-12-31 14:38:21.328257+00	\N	\N	\N	{"format":2,"journal":"house","number":7,"kind":"table_added","time":"2026-12-31T14:38:21.328257Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"jOuVf_WFpJEio46BhlSVuQ","data":{"table":"BJ01","ruleset":"shoe","seats":7,"min_bet":"5.00","max_bet":"2000.00","retired":false,"rounds_per_hour":60,"side_min_bet":null,"side_max_bet":null,"decisions":"keyed","round_pause":null}}
0	8	ruleset	2026-12-31 14:38:21.361019+00	\N	\N	\N	{"format":2,"journal":"house","number":8,"kind":"ruleset","time":"2026-12-31T14:38:21.361019Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"YxbXcnCQsuCwSD3q9Kq6NQ","data":{"ruleset":{"code":"single_deck","version":1},"preset":"single_deck","rules":{"decks":1,"pack":"standard","face_down":true,"continuous_shuffle":false,"dealer_hits_soft_17":true,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"late","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
0	9	table_added	2026-12-31 14:38:21.376162+00	\N	\N	\N	{"format":2,"journal":"house","number":9,"kind":"table_added","time":"2026-12-31T14:38:21.376162Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"bF27S4aQxJxhnUJ5_-AM7g","data":{"table":"BJ02","ruleset":"single_deck","seats":7,"min_bet":"5.00","max_bet":"2000.00","retired":false,"rounds_per_hour":60,"side_min_bet":null,"side_max_bet":null,"decisions":"keyed","round_pause":null}}
0	11	table_added	2026-12-31 14:38:21.422879+00	\N	\N	\N	{"format":2,"journal":"house","number":11,"kind":"table_added","time":"2026-12-31T14:38:21.422879Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"0zsbazoF47NG7xLdqoiR7A","data":{"table":"BJ03","ruleset":"european","seats":7,"min_bet":"5.00","max_bet":"2000.00","retired":false,"rounds_per_hour":60,"side_min_bet":null,"side_max_bet":null,"decisions":"keyed","round_pause":null}}
0	13	table_added	2026-12-31 14:38:21.460202+00	\N	\N	\N	{"format":2,"journal":"house","number":13,"kind":"table_added","time":"2026-12-31T14:38:21.460202Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"iKR4w23spryHKzWHllRqKw","data":{"table":"BJ04","ruleset":"double_exposure","seats":7,"min_bet":"5.00","max_bet":"2000.00","retired":false,"rounds_per_hour":60,"side_min_bet":null,"side_max_bet":null,"decisions":"keyed","round_pause":null}}
0	10	ruleset	2026-12-31 14:38:21.397445+00	\N	\N	\N	{"format":2,"journal":"house","number":10,"kind":"ruleset","time":"2026-12-31T14:38:21.397445Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"vbtJ5ZZIhVVRZXvtsH5Ftw","data":{"ruleset":{"code":"european","version":1},"preset":"european","rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"none","natural_takes":"all","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"9-11","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
0	14	ruleset	2026-12-31 14:38:21.476191+00	\N	\N	\N	{"format":2,"journal":"house","number":14,"kind":"ruleset","time":"2026-12-31T14:38:21.476191Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"ho5RHPTk6yWzRLgF_UDKSw","data":{"ruleset":{"code":"spanish_21","version":1},"preset":"spanish_21","rules":{"decks":6,"pack":"spanish","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"player","ties":"push","player_21_wins":true,"charlie":null,"double_on":"any_cards","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"all_doubles","max_hands":4,"split_by":"value","resplit_aces":true,"hit_split_aces":true,"free_splits":"none","surrender":"late","insurance":true,"even_money":false,"bonuses":true,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
0	18	ruleset	2026-12-31 14:38:21.583858+00	\N	\N	\N	{"format":2,"journal":"house","number":18,"kind":"ruleset","time":"2026-12-31T14:38:21.583858Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"Jee_Sq5JKPEVgODhrmtkwQ","data":{"ruleset":{"code":"free_bet","version":1},"preset":"free_bet","rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":true,"dealer_22":"push","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"9-11","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":true,"hit_split_aces":false,"free_splits":"except_tens","surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
0	22	table_changed	2026-12-31 14:38:21.689477+00	\N	\N	\N	{"format":2,"journal":"house","number":22,"kind":"table_changed","time":"2026-12-31T14:38:21.689477Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"nup3In9CQ5328DDs4rmmeg","data":{"table":"BJ07","ruleset":"free_bet","seats":7,"min_bet":"5.00","max_bet":"2000.00","retired":false,"rounds_per_hour":60,"side_min_bet":"1.00","side_max_bet":"25.00","decisions":"keyed","round_pause":null}}
0	26	key_issued	2026-12-31 14:38:22.063845+00	\N	01a2cc89-a372-74d1-ae06-4c0bc80699aa	\N	{"format":2,"journal":"house","number":26,"kind":"key_issued","time":"2026-12-31T14:38:22.063845Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"2-Ztwkw1axUVs2S8BSb_ng","subject":"01a2cc89-a372-74d1-ae06-4c0bc80699aa","data":{"account":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"},"prefix":"pb_ab3346","digest":"b5d351f410498769ec42e7b7d8896b8679d457ec803cb79a8ca6db36b35dc047"}}
0	30	key_issued	2026-12-31 14:38:22.695761+00	\N	01a2cc89-a5e9-7dc1-9477-8705253af6a5	\N	{"format":2,"journal":"house","number":30,"kind":"key_issued","time":"2026-12-31T14:38:22.695761Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"SKeadGVs9UNHast8xUhPhQ","subject":"01a2cc89-a5e9-7dc1-9477-8705253af6a5","data":{"account":{"id":4,"name":"dealer","badge":"B-dealer","role":"dealer"},"prefix":"pb_508226","digest":"b98244a60f852b9a004fa167551a0748000944794753b2919cb2bacb7203acf4"}}
0	34	key_issued	2026-12-31 14:38:23.292491+00	\N	01a2cc89-a83f-71c6-9803-abe6d94bf214	\N	{"format":2,"journal":"house","number":34,"kind":"key_issued","time":"2026-12-31T14:38:23.292491Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"8SmGJGtpZDTJwc85kj6YxA","subject":"01a2cc89-a83f-71c6-9803-abe6d94bf214","data":{"account":{"id":6,"name":"security","badge":"B-security","role":"security"},"prefix":"pb_61cca5","digest":"559ccc22454ef7a35614a7df2e794a20e8e361ed1af0fe40f938ca27714c9501"}}
0	38	key_issued	2026-12-31 14:38:23.895189+00	\N	01a2cc89-aa99-7670-9fd6-c1acec7b38f0	\N	{"format":2,"journal":"house","number":38,"kind":"key_issued","time":"2026-12-31T14:38:23.895189Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"lBFkIPpBamTdD1APNeWG6A","subject":"01a2cc89-aa99-7670-9fd6-c1acec7b38f0","data":{"account":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"prefix":"pb_9abee7","digest":"ea6c1b3e205eae2154cb5440b015a970f6a23ef781615540db89ffb6847a69b8"}}
0	42	account_added	2026-12-31 14:38:24.281063+00	\N	\N	\N	{"format":2,"journal":"house","number":42,"kind":"account_added","time":"2026-12-31T14:38:24.281063Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"9Eid8vrN8WZeKPMNL3HlIQ","data":{"account":{"id":11,"name":"leaver","badge":"leaver","role":"pit"}}}
0	46	webhook_added	2026-12-31 14:38:24.354894+00	\N	01a2cc89-ac5e-72fa-a950-dcb7b5092cc3	\N	{"format":2,"journal":"house","number":46,"kind":"webhook_added","time":"2026-12-31T14:38:24.354894Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"-rrdmk6g1IQ0QEywGD73TQ","subject":"01a2cc89-ac5e-72fa-a950-dcb7b5092cc3","data":{"url":"https://loyalty.invalid/pitbook","events":["day.signed_off"],"active":true}}
0	49	password_reset	2026-12-31 14:38:24.889693+00	\N	\N	\N	{"format":2,"journal":"house","number":49,"kind":"password_reset","time":"2026-12-31T14:38:24.889693Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"2iWudPFBkYDxNVPHd3ICPg","data":{"account":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"}}}
0	53	recovery_codes_renewed	2026-12-31 14:38:27.547174+00	\N	\N	\N	{"format":2,"journal":"house","number":53,"kind":"recovery_codes_renewed","time":"2026-12-31T14:38:27.547174Z","by":{"id":12,"name":"careful","badge":"careful","role":"security"},"salt":"VVhbGsS0hyQiL8-g7VkupA","data":{"account":{"id":12,"name":"careful","badge":"careful","role":"security"}}}
0	12	ruleset	2026-12-31 14:38:21.439142+00	\N	\N	\N	{"format":2,"journal":"house","number":12,"kind":"ruleset","time":"2026-12-31T14:38:21.439142Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"MmMEeYw5cM_uMOF9CPm_Hg","data":{"ruleset":{"code":"double_exposure","version":1},"preset":"double_exposure","rules":{"decks":8,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"exposed","natural_takes":"original","natural_pays":"1:1","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"player","ties":"dealer","player_21_wins":false,"charlie":null,"double_on":"9-11","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":false,"even_money":false,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
0	16	ruleset	2026-12-31 14:38:21.526494+00	\N	\N	\N	{"format":2,"journal":"house","number":16,"kind":"ruleset","time":"2026-12-31T14:38:21.526494Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"eJvKO1HDfK0tmbVwd3QimA","data":{"ruleset":{"code":"player_banker","version":1},"preset":"player_banker","rules":{"decks":1,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":false,"even_money":false,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"player","bank_rounds":1}}}
0	20	ruleset	2026-12-31 14:38:21.620403+00	\N	\N	\N	{"format":2,"journal":"house","number":20,"kind":"ruleset","time":"2026-12-31T14:38:21.620403Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"a1Ky6f12MXR1LWzNQrlAKQ","data":{"ruleset":{"code":"shoe","version":2},"preset":"shoe","rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{"perfect_pairs":{"identical":"25:1","same_colour":"12:1","mixed":"6:1"},"21+3":{"suited_trips":"100:1","straight_flush":"40:1","trips":"30:1","straight":"10:1","flush":"9:1"},"lucky_ladies":{"queens_of_hearts_with_dealer_natural":"1000:1","queens_of_hearts":"125:1","identical":"19:1","suited":"9:1","any_20":"4:1"},"match_the_dealer":{"suited":"11:1","unsuited":"4:1"},"royal_match":{"suited_king_queen":"25:1","suited":"2.5:1"},"buster":{"three_cards":"2:1","four_cards":"2:1","five_cards":"4:1","six_cards":"12:1","seven_cards":"50:1","eight_cards_or_more":"250:1"}},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
0	24	table_changed	2026-12-31 14:38:21.741748+00	\N	\N	\N	{"format":2,"journal":"house","number":24,"kind":"table_changed","time":"2026-12-31T14:38:21.741748Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"P0qC-BKKO8rLt8MdbgoOwA","data":{"table":"OLD","ruleset":"shoe","seats":7,"min_bet":"0.00","max_bet":null,"retired":true,"rounds_per_hour":60,"side_min_bet":null,"side_max_bet":null,"decisions":"keyed","round_pause":null}}
0	28	key_issued	2026-12-31 14:38:22.394557+00	\N	01a2cc89-a4bc-7e95-92d1-f17f04365822	\N	{"format":2,"journal":"house","number":28,"kind":"key_issued","time":"2026-12-31T14:38:22.394557Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"4jtGgGvX-I3YhUJorTLWBg","subject":"01a2cc89-a4bc-7e95-92d1-f17f04365822","data":{"account":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"prefix":"pb_a5aa58","digest":"59910cb2061f76ae3620a60ac1342856445fcdb152d3ba71d01442a4794fb4a9"}}
0	32	key_issued	2026-12-31 14:38:22.993693+00	\N	01a2cc89-a714-7b02-938e-5afa1b5ba4aa	\N	{"format":2,"journal":"house","number":32,"kind":"key_issued","time":"2026-12-31T14:38:22.993693Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"AP_GsBnUNcfPfIqqVarqcw","subject":"01a2cc89-a714-7b02-938e-5afa1b5ba4aa","data":{"account":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"prefix":"pb_a84116","digest":"24c9a49c0866270a83f2d0752bdfd96ccf01dca404a1bb5dc202ac779a60c463"}}
0	36	key_issued	2026-12-31 14:38:23.595035+00	\N	01a2cc89-a96d-71f2-92eb-1b4c2aaaa260	\N	{"format":2,"journal":"house","number":36,"kind":"key_issued","time":"2026-12-31T14:38:23.595035Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"PDfWkUGGWB_T4IIYZ-DAIw","subject":"01a2cc89-a96d-71f2-92eb-1b4c2aaaa260","data":{"account":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"prefix":"pb_d95979","digest":"9118cfbc5dbde1a0bd3ea5c6ffada1ca8de039b71b586e3888ac8faafc227482"}}
0	40	key_issued	2026-12-31 14:38:23.918957+00	\N	01a2cc89-aab1-75bf-9aa3-ce9b33b8984b	\N	{"format":2,"journal":"house","number":40,"kind":"key_issued","time":"2026-12-31T14:38:23.918957Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"Sm-z3HhpGMxX1pnj7XoiCQ","subject":"01a2cc89-aab1-75bf-9aa3-ce9b33b8984b","data":{"account":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"prefix":"pb_ac2721","digest":"ea373227deb2a4f4b40a4daaf80490f69840408748f90aab8df719d384bf48ed"}}
0	44	key_revoked	2026-12-31 14:38:24.313376+00	\N	01a2cc89-ac29-71cf-a732-ba97604b4356	\N	{"format":2,"journal":"house","number":44,"kind":"key_revoked","time":"2026-12-31T14:38:24.313376Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"arYpDOULp-_frRNkZWZAHw","subject":"01a2cc89-ac29-71cf-a732-ba97604b4356","data":{"account":{"id":11,"name":"leaver","badge":"leaver","role":"pit"},"prefix":"pb_eb678d"}}
0	48	webhook_secret_changed	2026-12-31 14:38:24.516673+00	\N	01a2cc89-ac5e-72fa-a950-dcb7b5092cc3	\N	{"format":2,"journal":"house","number":48,"kind":"webhook_secret_changed","time":"2026-12-31T14:38:24.516673Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"XJrco-rIiUXOt8AWoedBfQ","subject":"01a2cc89-ac5e-72fa-a950-dcb7b5092cc3","data":{"url":"https://loyalty.invalid/pitbook","events":["day.signed_off"],"active":false}}
0	15	table_added	2026-12-31 14:38:21.489997+00	\N	\N	\N	{"format":2,"journal":"house","number":15,"kind":"table_added","time":"2026-12-31T14:38:21.489997Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"hvqkbwCvEKVTw61n3kzW4Q","data":{"table":"BJ05","ruleset":"spanish_21","seats":7,"min_bet":"5.00","max_bet":"2000.00","retired":false,"rounds_per_hour":60,"side_min_bet":null,"side_max_bet":null,"decisions":"keyed","round_pause":null}}
0	19	table_added	2026-12-31 14:38:21.607562+00	\N	\N	\N	{"format":2,"journal":"house","number":19,"kind":"table_added","time":"2026-12-31T14:38:21.607562Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"tMRM7zLWUtS5IUQafAbNkw","data":{"table":"BJ07","ruleset":"free_bet","seats":7,"min_bet":"5.00","max_bet":"2000.00","retired":false,"rounds_per_hour":60,"side_min_bet":null,"side_max_bet":null,"decisions":"keyed","round_pause":null}}
0	23	table_added	2026-12-31 14:38:21.709763+00	\N	\N	\N	{"format":2,"journal":"house","number":23,"kind":"table_added","time":"2026-12-31T14:38:21.709763Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"iRYLIBz0T0jv4n3abSnPtQ","data":{"table":"OLD","ruleset":"shoe","seats":7,"min_bet":"0.00","max_bet":null,"retired":false,"rounds_per_hour":60,"side_min_bet":null,"side_max_bet":null,"decisions":"keyed","round_pause":null}}
0	27	account_added	2026-12-31 14:38:22.382926+00	\N	\N	\N	{"format":2,"journal":"house","number":27,"kind":"account_added","time":"2026-12-31T14:38:22.382926Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"s8NoLx8kF-Pf3RVO8tMaQg","data":{"account":{"id":3,"name":"pit","badge":"B-pit","role":"pit"}}}
0	31	account_added	2026-12-31 14:38:22.981615+00	\N	\N	\N	{"format":2,"journal":"house","number":31,"kind":"account_added","time":"2026-12-31T14:38:22.981615Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"K9XHwHQ0isJlI88oRCDHuw","data":{"account":{"id":5,"name":"cage","badge":"B-cage","role":"cage"}}}
0	35	account_added	2026-12-31 14:38:23.583699+00	\N	\N	\N	{"format":2,"journal":"house","number":35,"kind":"account_added","time":"2026-12-31T14:38:23.583699Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"rH4uxgnH6bZnvw06lniPOg","data":{"account":{"id":7,"name":"counter","badge":"B-counter","role":"count"}}}
0	39	account_added	2026-12-31 14:38:23.90722+00	\N	\N	\N	{"format":2,"journal":"house","number":39,"kind":"account_added","time":"2026-12-31T14:38:23.907220Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"Kk5ZBtaFg8Cf7nteKLtc_A","data":{"account":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"}}}
0	43	key_issued	2026-12-31 14:38:24.293655+00	\N	01a2cc89-ac29-71cf-a732-ba97604b4356	\N	{"format":2,"journal":"house","number":43,"kind":"key_issued","time":"2026-12-31T14:38:24.293655Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"OOp955vkOx87Vae0RHLkNA","subject":"01a2cc89-ac29-71cf-a732-ba97604b4356","data":{"account":{"id":11,"name":"leaver","badge":"leaver","role":"pit","table":"BJ01"},"prefix":"pb_eb678d","digest":"6481a58fa278525b65a6db1eb71cb0b1416f2cb1a5a5502808968166fd6ffe3d"}}
0	47	webhook_changed	2026-12-31 14:38:24.497603+00	\N	01a2cc89-ac5e-72fa-a950-dcb7b5092cc3	\N	{"format":2,"journal":"house","number":47,"kind":"webhook_changed","time":"2026-12-31T14:38:24.497603Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"HRRDNyYBF3iy_UiBTSoicA","subject":"01a2cc89-ac5e-72fa-a950-dcb7b5092cc3","data":{"url":"https://loyalty.invalid/pitbook","events":["day.signed_off"],"active":false}}
0	51	account_added	2026-12-31 14:38:26.444834+00	\N	\N	\N	{"format":2,"journal":"house","number":51,"kind":"account_added","time":"2026-12-31T14:38:26.444834Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"quyEDKK1oDjyAWvfGeJZfA","data":{"account":{"id":12,"name":"careful","badge":"careful","role":"security"}}}
0	55	second_factor_added	2026-12-31 14:38:28.216587+00	\N	\N	\N	{"format":2,"journal":"house","number":55,"kind":"second_factor_added","time":"2026-12-31T14:38:28.216587Z","by":{"id":12,"name":"careful","badge":"careful","role":"security"},"salt":"rrC4UwHtxOQ9FWBVwPzz3Q","data":{"account":{"id":12,"name":"careful","badge":"careful","role":"security"}}}
0	63	patron_merged	2026-12-31 14:38:29.484193+00	\N	01a2cc89-c016-72cd-bcc6-51e8141b4e3a	\N	{"format":2,"journal":"house","number":63,"kind":"patron_merged","time":"2026-12-31T14:38:29.484193Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"Q3Hnp29428lHBjU65l8SjA","subject":"01a2cc89-c016-72cd-bcc6-51e8141b4e3a","data":{"into":"01a2cc89-bfea-7908-9501-a52f841bff88","cards":[],"status":"active","until":null,"id_on_file":false,"credit_limit":null}}
0	64	patron_changed	2026-12-31 14:38:29.484193+00	\N	01a2cc89-bfea-7908-9501-a52f841bff88	\N	{"format":2,"journal":"house","number":64,"kind":"patron_changed","time":"2026-12-31T14:38:29.484193Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"7yUwF2B5w-RV1ZDqLumxzA","subject":"01a2cc89-bfea-7908-9501-a52f841bff88","data":{"details":["id_document"],"absorbed":"01a2cc89-c016-72cd-bcc6-51e8141b4e3a","cards":["P-1","P-2"],"status":"active","until":null,"id_on_file":true,"credit_limit":"5000.00"}}
0	68	issue	2026-12-31 14:38:29.658323+00	\N	01a2cc89-c11b-7b21-8457-a75c23ac5de6	\N	{"format":2,"journal":"house","number":68,"kind":"issue","time":"2026-12-31T14:38:29.658323Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"yHLMtIlHIjUh9pXtXwfrkg","subject":"01a2cc89-c11b-7b21-8457-a75c23ac5de6","data":{"chips":{"100":5000},"at":"2026-12-27T10:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-c121-7a1e-b9a5-89b9ef34588b","kind":"issue","day":"2026-12-27","subject":"01a2cc89-c11b-7b21-8457-a75c23ac5de6","moves":[{"source":"issued","target":"cage","cents":50000000,"purpose":"issue"}]}]}
0	72	withdrawal	2026-12-31 14:38:29.759005+00	\N	01a2cc89-c180-70e8-a387-ec6b8f60e1b8	\N	{"format":2,"journal":"house","number":72,"kind":"withdrawal","time":"2026-12-31T14:38:29.759005Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"1FaLazlP6guSLhK5q_XGaQ","subject":"01a2cc89-c180-70e8-a387-ec6b8f60e1b8","data":{"chips":{"2.50":40},"at":"2026-12-27T10:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-c184-70bc-a24d-6bcdb9deb4ec","kind":"withdrawal","day":"2026-12-27","subject":"01a2cc89-c180-70e8-a387-ec6b8f60e1b8","moves":[{"source":"cage","target":"issued","cents":10000,"purpose":"issue"}]}]}
0	76	purchase_reversed	2026-12-31 14:38:29.858906+00	\N	01a2cc89-c1c3-7176-88df-76c2f44d0816	\N	{"format":2,"journal":"house","number":76,"kind":"purchase_reversed","time":"2026-12-31T14:38:29.858906Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"XX8R4Bnr5AL3EPDDh6QdTQ","subject":"01a2cc89-c1c3-7176-88df-76c2f44d0816","data":{"reason":"entered twice"},"posted":[{"id":"01a2cc89-c1e9-7010-92bf-c9b51994c286","kind":"purchase_reversed","day":"2026-12-27","subject":"01a2cc89-c1c3-7176-88df-76c2f44d0816","memo":"entered twice","moves":[{"source":"players","target":"cage","cents":300000,"purpose":"purchase"},{"source":"cage_cash","target":"patrons_cash","cents":300000,"purpose":"purchase"}]}]}
1	19	slip_signed	2026-12-31 14:38:30.471565+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c434-7cf5-990a-ac5a6b75df37	\N	{"format":2,"journal":"table/BJ01","number":19,"kind":"slip_signed","time":"2026-12-31T14:38:30.471565Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"QBBD7-H_M-EhkYkivJH0LA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c434-7cf5-990a-ac5a6b75df37","data":{"at":"2026-12-27T12:00:00-05:00"}}
0	17	table_added	2026-12-31 14:38:21.553776+00	\N	\N	\N	{"format":2,"journal":"house","number":17,"kind":"table_added","time":"2026-12-31T14:38:21.553776Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"roTrnPFaV5tq8YOM_0sOhQ","data":{"table":"BJ06","ruleset":"player_banker","seats":7,"min_bet":"5.00","max_bet":"2000.00","retired":false,"rounds_per_hour":60,"side_min_bet":null,"side_max_bet":null,"decisions":"keyed","round_pause":null}}
0	21	table_changed	2026-12-31 14:38:21.660877+00	\N	\N	\N	{"format":2,"journal":"house","number":21,"kind":"table_changed","time":"2026-12-31T14:38:21.660877Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"JyjhTmdA5Bwgf68atPcpng","data":{"table":"BJ01","ruleset":"shoe","seats":7,"min_bet":"5.00","max_bet":"5000.00","retired":false,"rounds_per_hour":60,"side_min_bet":null,"side_max_bet":null,"decisions":"keyed","round_pause":null}}
0	25	account_added	2026-12-31 14:38:22.051343+00	\N	\N	\N	{"format":2,"journal":"house","number":25,"kind":"account_added","time":"2026-12-31T14:38:22.051343Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"b30lAFoQKIVSGFEsgIKBzA","data":{"account":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"}}}
0	29	account_added	2026-12-31 14:38:22.68373+00	\N	\N	\N	{"format":2,"journal":"house","number":29,"kind":"account_added","time":"2026-12-31T14:38:22.683730Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"4ohgqqxv4NQfBUNOaTVBZg","data":{"account":{"id":4,"name":"dealer","badge":"B-dealer","role":"dealer"}}}
0	33	account_added	2026-12-31 14:38:23.280975+00	\N	\N	\N	{"format":2,"journal":"house","number":33,"kind":"account_added","time":"2026-12-31T14:38:23.280975Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"3P-CtkepL9AYhAy7sC4T0Q","data":{"account":{"id":6,"name":"security","badge":"B-security","role":"security"}}}
0	37	account_added	2026-12-31 14:38:23.882657+00	\N	\N	\N	{"format":2,"journal":"house","number":37,"kind":"account_added","time":"2026-12-31T14:38:23.882657Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"39AS-f8htVl6LG-uRBeleQ","data":{"account":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"}}}
0	41	account_added	2026-12-31 14:38:23.947098+00	\N	\N	\N	{"format":2,"journal":"house","number":41,"kind":"account_added","time":"2026-12-31T14:38:23.947098Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"4_nftnfs07etxMsbcYiMIA","data":{"account":{"id":10,"name":"newcomer","badge":"0114","role":"dealer"}}}
0	45	account_changed	2026-12-31 14:38:24.329869+00	\N	\N	\N	{"format":2,"journal":"house","number":45,"kind":"account_changed","time":"2026-12-31T14:38:24.329869Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"ZjHkClylBog1uP-4QFt75g","data":{"account":{"id":11,"name":"leaver","badge":"leaver","role":"pit"},"active":false}}
0	50	password_changed	2026-12-31 14:38:26.140774+00	\N	\N	\N	{"format":2,"journal":"house","number":50,"kind":"password_changed","time":"2026-12-31T14:38:26.140774Z","by":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"},"salt":"fA-ofoMmrRLd5U5FXvHEXQ","data":{"account":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"}}}
0	58	second_factor_reset	2026-12-31 14:38:29.329102+00	\N	\N	\N	{"format":2,"journal":"house","number":58,"kind":"second_factor_reset","time":"2026-12-31T14:38:29.329102Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"l9G8Dd-X1EQAM-mZD-3fHA","data":{"account":{"id":13,"name":"forgetful","badge":"forgetful","role":"security"}}}
0	61	patron_added	2026-12-31 14:38:29.398117+00	\N	01a2cc89-c016-72cd-bcc6-51e8141b4e3a	\N	{"format":2,"journal":"house","number":61,"kind":"patron_added","time":"2026-12-31T14:38:29.398117Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"KFFFFnJx1cM4LAMi9iQ01Q","subject":"01a2cc89-c016-72cd-bcc6-51e8141b4e3a","data":{"cards":["P-2"],"status":"active","until":null,"id_on_file":false,"credit_limit":null}}
0	66	patron_changed	2026-12-31 14:38:29.593238+00	\N	01a2cc89-c0b2-7c00-a84e-aa9727d86045	\N	{"format":2,"journal":"house","number":66,"kind":"patron_changed","time":"2026-12-31T14:38:29.593238Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"1soFhjIkzYDWZCn_NrzM-w","subject":"01a2cc89-c0b2-7c00-a84e-aa9727d86045","data":{"details":["reason"],"absorbed":null,"cards":["P-3"],"status":"barred","until":null,"id_on_file":false,"credit_limit":null}}
0	70	issue_reversed	2026-12-31 14:38:29.716479+00	\N	01a2cc89-c137-7e70-8eda-c9ce19a86d9f	\N	{"format":2,"journal":"house","number":70,"kind":"issue_reversed","time":"2026-12-31T14:38:29.716479Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"wGCbJsfB4fRcYJ2DtCJcaw","subject":"01a2cc89-c137-7e70-8eda-c9ce19a86d9f","data":{"reason":"entered twice"},"posted":[{"id":"01a2cc89-c15b-7364-ab4a-3510923c4c7e","kind":"issue_reversed","day":"2026-12-27","subject":"01a2cc89-c137-7e70-8eda-c9ce19a86d9f","memo":"entered twice","moves":[{"source":"cage","target":"issued","cents":50000000,"purpose":"issue"}]}]}
0	74	purchase	2026-12-31 14:38:29.799406+00	\N	01a2cc89-c1a8-745c-a961-b51f38c06f0f	\N	{"format":2,"journal":"house","number":74,"kind":"purchase","time":"2026-12-31T14:38:29.799406Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"LqFu4crQ2mJZ4CYEo2V3Hg","subject":"01a2cc89-c1a8-745c-a961-b51f38c06f0f","data":{"amount":"3000.00","player":"P-1","at":"2026-12-27T10:00:00-05:00","reference":null,"warnings":[{"code":"cash_log","detail":"The patron with card P-1 is at 3,000.00 cash in for gaming day 2026-12-27. That is on the cash log. Name them on every exchange."}]},"posted":[{"id":"01a2cc89-c1b7-7b29-8a38-cbcab615628a","kind":"purchase","day":"2026-12-27","subject":"01a2cc89-c1a8-745c-a961-b51f38c06f0f","moves":[{"source":"cage","target":"players","cents":300000,"purpose":"purchase"},{"source":"patrons_cash","target":"cage_cash","cents":300000,"purpose":"purchase"}]}]}
0	78	redemption	2026-12-31 14:38:29.90336+00	\N	01a2cc89-c210-7529-829e-7337c09bed45	\N	{"format":2,"journal":"house","number":78,"kind":"redemption","time":"2026-12-31T14:38:29.903360Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"RH2EYVrxrTCV9GH4n3ib1g","subject":"01a2cc89-c210-7529-829e-7337c09bed45","data":{"amount":"1200.50","player":"P-2","at":"2026-12-27T10:00:00-05:00","reference":null,"warnings":[{"code":"cash_log","detail":"The patron with card P-2 is at 2,401.00 cash out for gaming day 2026-12-27. That is on the cash log. Name them on every exchange."}]},"posted":[{"id":"01a2cc89-c21f-7b73-b959-62564f73336b","kind":"redemption","day":"2026-12-27","subject":"01a2cc89-c210-7529-829e-7337c09bed45","moves":[{"source":"players","target":"cage","cents":120050,"purpose":"redemption"},{"source":"cage_cash","target":"patrons_cash","cents":120050,"purpose":"redemption"}]}]}
1	3	countersigned	2026-12-31 14:38:30.035597+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c296-7348-a307-e99ce35a980a	\N	{"format":2,"journal":"table/BJ01","number":3,"kind":"countersigned","time":"2026-12-31T14:38:30.035597Z","by":{"id":4,"name":"dealer","badge":"B-dealer","role":"dealer"},"salt":"A16JDRGWZUj-5HSSe-5FBQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c296-7348-a307-e99ce35a980a","data":{"paper":"opener","at":"2026-12-27T10:00:00-05:00","reference":null}}
1	89	rating_closed	2026-12-31 14:38:35.401358+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	01a2cc89-d6c3-718c-9515-8b86706a2392	\N	{"format":2,"journal":"table/BJ01","number":89,"kind":"rating_closed","time":"2026-12-31T14:38:35.401358Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"SiObnCPms90vn80FOvgX4g","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","subject":"01a2cc89-d6c3-718c-9515-8b86706a2392","data":{"ending":"shift_closed","average_bet":null,"at":"2026-12-28T04:00:00Z","reference":null,"warnings":[]}}
0	52	second_factor_added	2026-12-31 14:38:27.228354+00	\N	\N	\N	{"format":2,"journal":"house","number":52,"kind":"second_factor_added","time":"2026-12-31T14:38:27.228354Z","by":{"id":12,"name":"careful","badge":"careful","role":"security"},"salt":"NprKOChvrRJekqdUjV-ggw","data":{"account":{"id":12,"name":"careful","badge":"careful","role":"security"}}}
0	54	second_factor_removed	2026-12-31 14:38:27.862644+00	\N	\N	\N	{"format":2,"journal":"house","number":54,"kind":"second_factor_removed","time":"2026-12-31T14:38:27.862644Z","by":{"id":12,"name":"careful","badge":"careful","role":"security"},"salt":"6smxj0XrEhvNfanSTSe9DQ","data":{"account":{"id":12,"name":"careful","badge":"careful","role":"security"}}}
0	56	account_added	2026-12-31 14:38:28.509941+00	\N	\N	\N	{"format":2,"journal":"house","number":56,"kind":"account_added","time":"2026-12-31T14:38:28.509941Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"zUd8UbNkmQOOD_ffbPUrLw","data":{"account":{"id":13,"name":"forgetful","badge":"forgetful","role":"security"}}}
0	57	second_factor_added	2026-12-31 14:38:29.304317+00	\N	\N	\N	{"format":2,"journal":"house","number":57,"kind":"second_factor_added","time":"2026-12-31T14:38:29.304317Z","by":{"id":13,"name":"forgetful","badge":"forgetful","role":"security"},"salt":"K5leoC4LL4DjEzdd4v_61w","data":{"account":{"id":13,"name":"forgetful","badge":"forgetful","role":"security"}}}
0	60	patron_added	2026-12-31 14:38:29.354331+00	\N	01a2cc89-bfea-7908-9501-a52f841bff88	\N	{"format":2,"journal":"house","number":60,"kind":"patron_added","time":"2026-12-31T14:38:29.354331Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"blbgpaHKAldCwGrwVY-b0g","subject":"01a2cc89-bfea-7908-9501-a52f841bff88","data":{"cards":["P-1"],"status":"active","until":null,"id_on_file":true,"credit_limit":null}}
0	65	patron_added	2026-12-31 14:38:29.554707+00	\N	01a2cc89-c0b2-7c00-a84e-aa9727d86045	\N	{"format":2,"journal":"house","number":65,"kind":"patron_added","time":"2026-12-31T14:38:29.554707Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"PoV6HHDtpMWeer3D7ym0fw","subject":"01a2cc89-c0b2-7c00-a84e-aa9727d86045","data":{"cards":["P-3"],"status":"active","until":null,"id_on_file":false,"credit_limit":null}}
0	69	issue	2026-12-31 14:38:29.686648+00	\N	01a2cc89-c137-7e70-8eda-c9ce19a86d9f	\N	{"format":2,"journal":"house","number":69,"kind":"issue","time":"2026-12-31T14:38:29.686648Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"ppISJS25ujut-jc6WThJ0w","subject":"01a2cc89-c137-7e70-8eda-c9ce19a86d9f","data":{"chips":{"100":5000},"at":"2026-12-27T10:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-c13d-7806-924d-47ab2fda9736","kind":"issue","day":"2026-12-27","subject":"01a2cc89-c137-7e70-8eda-c9ce19a86d9f","moves":[{"source":"issued","target":"cage","cents":50000000,"purpose":"issue"}]}]}
0	73	withdrawal_reversed	2026-12-31 14:38:29.783212+00	\N	01a2cc89-c180-70e8-a387-ec6b8f60e1b8	\N	{"format":2,"journal":"house","number":73,"kind":"withdrawal_reversed","time":"2026-12-31T14:38:29.783212Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"FeCSD4Cnr9ngbdT-oqMUww","subject":"01a2cc89-c180-70e8-a387-ec6b8f60e1b8","data":{"reason":"entered twice"},"posted":[{"id":"01a2cc89-c19c-7f7c-a0b1-fe0709415c03","kind":"withdrawal_reversed","day":"2026-12-27","subject":"01a2cc89-c180-70e8-a387-ec6b8f60e1b8","memo":"entered twice","moves":[{"source":"issued","target":"cage","cents":10000,"purpose":"issue"}]}]}
0	77	redemption	2026-12-31 14:38:29.874786+00	\N	01a2cc89-c1f3-7ae6-b7f9-42b6e6d5cc61	\N	{"format":2,"journal":"house","number":77,"kind":"redemption","time":"2026-12-31T14:38:29.874786Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"sinjOU88a23l2RvgE1go5g","subject":"01a2cc89-c1f3-7ae6-b7f9-42b6e6d5cc61","data":{"amount":"1200.50","player":"P-2","at":"2026-12-27T10:00:00-05:00","reference":null,"warnings":[{"code":"cash_log","detail":"The patron with card P-2 is at 1,200.50 cash out for gaming day 2026-12-27. That is on the cash log. Name them on every exchange."}]},"posted":[{"id":"01a2cc89-c202-7556-9abd-bc5504507579","kind":"redemption","day":"2026-12-27","subject":"01a2cc89-c1f3-7ae6-b7f9-42b6e6d5cc61","moves":[{"source":"players","target":"cage","cents":120050,"purpose":"redemption"},{"source":"cage_cash","target":"patrons_cash","cents":120050,"purpose":"redemption"}]}]}
1	2	opener_corrected	2026-12-31 14:38:30.00093+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	{"format":2,"journal":"table/BJ01","number":2,"kind":"opener_corrected","time":"2026-12-31T14:38:30.000930Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"LCeFB76CojCEupGCOw0bNQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","data":{"chips":{"1":50,"5":200,"25":160,"100":50},"reason":"the ones were left out"},"posted":[{"id":"01a2cc89-c273-70a8-86c0-4ef1be78d065","kind":"opener_corrected","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","memo":"the ones were left out","moves":[{"source":"cage","target":"tray:BJ01","cents":5000,"purpose":"opener"}]}]}
1	6	buy_in	2026-12-31 14:38:30.094438+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2ce-79b8-be31-eb66f1baea5a	\N	{"format":2,"journal":"table/BJ01","number":6,"kind":"buy_in","time":"2026-12-31T14:38:30.094438Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"b948kziBdSURgNXIWU3XHw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c2ce-79b8-be31-eb66f1baea5a","data":{"amount":"100.00","player":null,"tender":"cash","shift":null,"at":"2026-12-27T11:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-c2d2-7fcb-b695-8ffb2f929c75","kind":"buy_in","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c2ce-79b8-be31-eb66f1baea5a","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":10000,"purpose":"buy_in"},{"source":"patrons_cash","target":"drop:BJ01","cents":10000,"purpose":"buy_in"}]}]}
1	9	repayment	2026-12-31 14:38:30.185347+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c32e-7407-8ac0-a9495343769f	\N	{"format":2,"journal":"table/BJ01","number":9,"kind":"repayment","time":"2026-12-31T14:38:30.185347Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"Ub7AYWVlSGDf_m36NU647Q","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c32e-7407-8ac0-a9495343769f","data":{"tender":"chips","amount":"100.00","table":null,"shift":null,"marker":1,"marker_id":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","player":"P-2","at":"2026-12-27T11:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-c332-78fc-800a-52eb45cb6221","kind":"repayment","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c32e-7407-8ac0-a9495343769f","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":10000,"purpose":"repayment"},{"source":"markers:BJ01","target":"patrons_credit","cents":10000,"purpose":"repayment"}]}]}
1	13	slip_signed	2026-12-31 14:38:30.302921+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c388-7c1b-8e80-e08e1da99acc	\N	{"format":2,"journal":"table/BJ01","number":13,"kind":"slip_signed","time":"2026-12-31T14:38:30.302921Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"NUwSysLVjOtnu0tXTQQwTA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c388-7c1b-8e80-e08e1da99acc","data":{"at":"2026-12-27T12:00:00-05:00"}}
1	17	slip_void_withdrawn	2026-12-31 14:38:30.424087+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c388-7c1b-8e80-e08e1da99acc	\N	{"format":2,"journal":"table/BJ01","number":17,"kind":"slip_void_withdrawn","time":"2026-12-31T14:38:30.424087Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"JJPdKe53boVHHOfNOHp09g","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c388-7c1b-8e80-e08e1da99acc","data":{"reason":"the stack was found","at":null,"reference":null}}
0	59	settings	2026-12-31 14:38:29.340593+00	\N	\N	\N	{"format":2,"journal":"house","number":59,"kind":"settings","time":"2026-12-31T14:38:29.340593Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"SQD-3iikdpNNyvbS4QXBGQ","data":{"name":"Café Royal","time_zone":"America/New_York","day_starts_at":"05:00","currency":"USD","tray_threshold":"5.00","drop_threshold":"25.00","cash_log_from":"1000.00","cash_flag_above":"10000.00","denominations":["0.50","1","2.50","5","25","100","500","1000"],"slip_signers":["cage","security","dealer"],"enforce_credit":false,"second_factor_roles":["security"],"hold_threshold":4.5,"account_numbers":{"cash":"1010","uncounted_drop":"1020","checks":"1030","markers":"1200","chips_outstanding":"2100","chips_over_short":"2110","win":"40-100","over_short":"6100","write_offs":"6200"}}}
0	62	credit_limit_set	2026-12-31 14:38:29.442519+00	\N	01a2cc89-bfea-7908-9501-a52f841bff88	\N	{"format":2,"journal":"house","number":62,"kind":"credit_limit_set","time":"2026-12-31T14:38:29.442519Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"O7DxBhJi9RTGGkUUeIKV8Q","subject":"01a2cc89-bfea-7908-9501-a52f841bff88","data":{"reason":"applied","cards":["P-1"],"status":"active","until":null,"id_on_file":true,"credit_limit":"5000.00"}}
0	67	patron_erased	2026-12-31 14:38:29.629834+00	\N	01a2cc89-c0b2-7c00-a84e-aa9727d86045	\N	{"format":2,"journal":"house","number":67,"kind":"patron_erased","time":"2026-12-31T14:38:29.629834Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"6fn6pPrytrez35DKnHKMYw","subject":"01a2cc89-c0b2-7c00-a84e-aa9727d86045","data":{"cards":["P-3"],"status":"barred","until":null,"id_on_file":false,"credit_limit":null}}
0	71	withdrawal	2026-12-31 14:38:29.736298+00	\N	01a2cc89-c169-7afc-9945-9d604f302716	\N	{"format":2,"journal":"house","number":71,"kind":"withdrawal","time":"2026-12-31T14:38:29.736298Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"TavSZQJX1UBhtmTvnyk8YQ","subject":"01a2cc89-c169-7afc-9945-9d604f302716","data":{"chips":{"2.50":40},"at":"2026-12-27T10:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-c16e-714a-a5d9-069a6382fdf0","kind":"withdrawal","day":"2026-12-27","subject":"01a2cc89-c169-7afc-9945-9d604f302716","moves":[{"source":"cage","target":"issued","cents":10000,"purpose":"issue"}]}]}
0	75	purchase	2026-12-31 14:38:29.826286+00	\N	01a2cc89-c1c3-7176-88df-76c2f44d0816	\N	{"format":2,"journal":"house","number":75,"kind":"purchase","time":"2026-12-31T14:38:29.826286Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"kH830RKksW27KdyH2HWX6A","subject":"01a2cc89-c1c3-7176-88df-76c2f44d0816","data":{"amount":"3000.00","player":"P-1","at":"2026-12-27T10:00:00-05:00","reference":null,"warnings":[{"code":"cash_log","detail":"The patron with card P-1 is at 6,000.00 cash in for gaming day 2026-12-27. That is on the cash log. Name them on every exchange."}]},"posted":[{"id":"01a2cc89-c1d1-79f7-a507-6dd08e02a066","kind":"purchase","day":"2026-12-27","subject":"01a2cc89-c1c3-7176-88df-76c2f44d0816","moves":[{"source":"cage","target":"players","cents":300000,"purpose":"purchase"},{"source":"patrons_cash","target":"cage_cash","cents":300000,"purpose":"purchase"}]}]}
0	79	redemption_reversed	2026-12-31 14:38:29.9375+00	\N	01a2cc89-c210-7529-829e-7337c09bed45	\N	{"format":2,"journal":"house","number":79,"kind":"redemption_reversed","time":"2026-12-31T14:38:29.937500Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"d1g_k3YWMQPrBHA-1THXdQ","subject":"01a2cc89-c210-7529-829e-7337c09bed45","data":{"reason":"entered twice"},"posted":[{"id":"01a2cc89-c237-77a2-bb88-ca7fec5fdb23","kind":"redemption_reversed","day":"2026-12-27","subject":"01a2cc89-c210-7529-829e-7337c09bed45","memo":"entered twice","moves":[{"source":"cage","target":"players","cents":120050,"purpose":"redemption"},{"source":"patrons_cash","target":"cage_cash","cents":120050,"purpose":"redemption"}]}]}
1	4	shoe_opened	2026-12-31 14:38:30.048153+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	\N	{"format":2,"journal":"table/BJ01","number":4,"kind":"shoe_opened","time":"2026-12-31T14:38:30.048153Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"2zbwiBtcpGWo3AKoohIyKA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","data":{"at":"2026-12-27T10:00:00-05:00","ruleset":{"code":"shoe","version":2},"rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{"perfect_pairs":{"identical":"25:1","same_colour":"12:1","mixed":"6:1"},"21+3":{"suited_trips":"100:1","straight_flush":"40:1","trips":"30:1","straight":"10:1","flush":"9:1"},"lucky_ladies":{"queens_of_hearts_with_dealer_natural":"1000:1","queens_of_hearts":"125:1","identical":"19:1","suited":"9:1","any_20":"4:1"},"match_the_dealer":{"suited":"11:1","unsuited":"4:1"},"royal_match":{"suited_king_queen":"25:1","suited":"2.5:1"},"buster":{"three_cards":"2:1","four_cards":"2:1","five_cards":"4:1","six_cards":"12:1","seven_cards":"50:1","eight_cards_or_more":"250:1"}},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1},"burn":["2C"],"cut_by":"P-1"}}
1	8	buy_in	2026-12-31 14:38:30.140943+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c304-786d-bce3-1a57563d1324	\N	{"format":2,"journal":"table/BJ01","number":8,"kind":"buy_in","time":"2026-12-31T14:38:30.140943Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"AG5JBhL5gKBY0nqc1qqXZw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c304-786d-bce3-1a57563d1324","data":{"amount":"500.00","player":"P-2","tender":"marker","shift":null,"marker":1,"marker_id":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","at":"2026-12-27T11:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-c312-753a-9acf-aebae55433a7","kind":"buy_in","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c304-786d-bce3-1a57563d1324","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":50000,"purpose":"buy_in"},{"source":"patrons_credit","target":"markers:BJ01","cents":50000,"purpose":"buy_in"}]}]}
1	11	repayment_reversed	2026-12-31 14:38:30.250911+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c349-7433-af2f-1b6c7f3feda4	\N	{"format":2,"journal":"table/BJ01","number":11,"kind":"repayment_reversed","time":"2026-12-31T14:38:30.250911Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"IX6CE6nRW1SxNpWTLGL2LQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c349-7433-af2f-1b6c7f3feda4","data":{"reason":"entered twice"},"posted":[{"id":"01a2cc89-c378-703b-9936-fb206a6dacbe","kind":"repayment_reversed","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c349-7433-af2f-1b6c7f3feda4","memo":"entered twice","moves":[{"source":"drop:BJ01","target":"patrons_cash","cents":5000,"purpose":"repayment"},{"source":"patrons_credit","target":"markers:BJ01","cents":5000,"purpose":"repayment"}]}]}
1	15	slip_signed	2026-12-31 14:38:30.356143+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c388-7c1b-8e80-e08e1da99acc	\N	{"format":2,"journal":"table/BJ01","number":15,"kind":"slip_signed","time":"2026-12-31T14:38:30.356143Z","by":{"id":4,"name":"dealer","badge":"B-dealer","role":"dealer"},"salt":"hxiiSyh--Qf1ELa9mdwJbA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c388-7c1b-8e80-e08e1da99acc","data":{"at":"2026-12-27T12:00:00-05:00"},"posted":[{"id":"01a2cc89-c3d9-7d3a-b679-03ef04a65e14","kind":"fill","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c388-7c1b-8e80-e08e1da99acc","memo":"Slip 1","moves":[{"source":"cage","target":"tray:BJ01","cents":1250000,"purpose":"fill"}]}]}
1	1	shift_opened	2026-12-31 14:38:29.957988+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c24d-70fc-bda2-a93d13976e2e	\N	{"format":2,"journal":"table/BJ01","number":1,"kind":"shift_opened","time":"2026-12-31T14:38:29.957988Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"E_yEFXB-2-gtw0eInvQPMQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c24d-70fc-bda2-a93d13976e2e","data":{"gaming_day":"2026-12-27","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-114","coverage":"full","game":"shoe","waiting":[],"at":"2026-12-27T10:00:00-05:00","reference":"O-1"},"posted":[{"id":"01a2cc89-c252-7431-9e91-fd631d490039","kind":"opener","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","moves":[{"source":"cage","target":"tray:BJ01","cents":1000000,"purpose":"opener"}]}]}
1	5	buy_in	2026-12-31 14:38:30.061124+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2ad-768f-acb6-e27708e4ebea	\N	{"format":2,"journal":"table/BJ01","number":5,"kind":"buy_in","time":"2026-12-31T14:38:30.061124Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"SttsHQDJsk5zUFSmFBeIiQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c2ad-768f-acb6-e27708e4ebea","data":{"amount":"11000.00","player":"P-1","tender":"cash","shift":null,"at":"2026-12-27T11:00:00-05:00","reference":null,"warnings":[{"code":"cash_log","detail":"The patron with card P-1 is at 14,000.00 cash in for gaming day 2026-12-27. That is on the cash log. Name them on every exchange."},{"code":"cash_over_limit","detail":"The patron with card P-1 is at 14,000.00 cash in for gaming day 2026-12-27. That is over the limit of 10,000.00. Tell whoever files the house's currency reports."}]},"posted":[{"id":"01a2cc89-c2bd-7d6d-b4fd-ec4c3e9ef9aa","kind":"buy_in","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c2ad-768f-acb6-e27708e4ebea","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1100000,"purpose":"buy_in"},{"source":"patrons_cash","target":"drop:BJ01","cents":1100000,"purpose":"buy_in"}]}],"raised":[{"id":"01a2cc89-c2c1-7c57-b7ce-7e8a116c9edf","code":"tray_below_zero","amount":"950.00","gaming_day":"2026-12-27","table":"BJ01","detail":"The books put the tray at -950.00. Is a fill missing?","dealer":"D-114"}]}
1	12	slip_requested	2026-12-31 14:38:30.276968+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c388-7c1b-8e80-e08e1da99acc	\N	{"format":2,"journal":"table/BJ01","number":12,"kind":"slip_requested","time":"2026-12-31T14:38:30.276968Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"nm012GiBn60voUFXawqTPw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c388-7c1b-8e80-e08e1da99acc","data":{"number":1,"signers":["cage","security","dealer"],"kind":"fill","chips":{"100":125},"shift":null,"at":"2026-12-27T12:00:00-05:00","reference":null}}
1	16	slip_void_asked	2026-12-31 14:38:30.388857+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c388-7c1b-8e80-e08e1da99acc	\N	{"format":2,"journal":"table/BJ01","number":16,"kind":"slip_void_asked","time":"2026-12-31T14:38:30.388857Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"RFEbvYp8CM73zkTEdfI_7g","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c388-7c1b-8e80-e08e1da99acc","data":{"reason":"a stack short","at":null,"reference":null}}
1	20	slip_signed	2026-12-31 14:38:30.495389+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c434-7cf5-990a-ac5a6b75df37	\N	{"format":2,"journal":"table/BJ01","number":20,"kind":"slip_signed","time":"2026-12-31T14:38:30.495389Z","by":{"id":6,"name":"security","badge":"B-security","role":"security"},"salt":"k7VKCDD_NA99MzYKkXDXHw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c434-7cf5-990a-ac5a6b75df37","data":{"at":"2026-12-27T12:00:00-05:00"}}
1	24	rating_opened	2026-12-31 14:38:34.356322+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d382-75ef-81a1-94c7f6be65a9	\N	{"format":2,"journal":"table/BJ01","number":24,"kind":"rating_opened","time":"2026-12-31T14:38:34.356322Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"UbTvwhD4H4TBGHknwSy5LQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d382-75ef-81a1-94c7f6be65a9","data":{"player":"P-4","seat":5,"average_bet":"25.00","ruleset":{"code":"shoe","version":2},"rounds_per_hour":60,"shift":null,"follows":null,"carried":[],"at":"2026-12-27T11:00:00-05:00","reference":null,"warnings":[]}}
1	28	rating_paused	2026-12-31 14:38:34.52333+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d3ca-798c-b1ce-d5356c08cc60	\N	{"format":2,"journal":"table/BJ01","number":28,"kind":"rating_paused","time":"2026-12-31T14:38:34.523330Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"g3ILeklQpeaM4uaOOps86g","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d3ca-798c-b1ce-d5356c08cc60","data":{"at":"2026-12-27T13:00:00-05:00","reference":null,"warnings":[]}}
1	43	dealer_changed	2026-12-31 14:38:34.678256+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d4b6-7660-937d-039564a08f61	\N	{"format":2,"journal":"table/BJ01","number":43,"kind":"dealer_changed","time":"2026-12-31T14:38:34.678256Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"LuKKmHUf7sDQs042-ObHcg","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d4b6-7660-937d-039564a08f61","data":{"dealer":"D-200","at":"2026-12-27T13:00:00-05:00"}}
1	47	round	2026-12-31 14:38:34.813469+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d53d-7a35-8539-c24ba284f692	\N	{"format":2,"journal":"table/BJ01","number":47,"kind":"round","time":"2026-12-31T14:38:34.813469Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"yJNEX41rjNiiZ-7UIKUONQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d53d-7a35-8539-c24ba284f692","data":{"opening":{"number":12,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"20.00"}],"at":"2026-12-27T14:00:00-05:00"},"events":[{"type":"card","card":"KS"},{"type":"card","card":"9H"},{"type":"card","card":"QD"},{"type":"card","card":"8C"},{"type":"stand","seat":1},{"type":"settle","paid":{"1":"15.00"}}],"outcome":{"engine":1,"status":"settled","due":{"1":"20.00"},"paid":{"1":"15.00"}}},"posted":[{"id":"01a2cc89-d53e-713e-af7d-410bf584252f","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d53d-7a35-8539-c24ba284f692","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":2000,"purpose":"due","party":1},{"source":"players:BJ01","target":"tray:BJ01","cents":500,"purpose":"mispay","party":1}]}],"raised":[{"id":"01a2cc89-d53d-7f68-a173-e4d354d9c7c3","code":"underpaid","seat":1,"amount":"5.00","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d53d-7a35-8539-c24ba284f692","detail":"Seat 1 was settled as a win of 15.00, but it was due a win of 20.00.","dealer":"D-200"}]}
1	58	round	2026-12-31 14:38:34.9837+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d5e7-7cf4-a421-9a97f8afa58c	\N	{"format":2,"journal":"table/BJ01","number":58,"kind":"round","time":"2026-12-31T14:38:34.983700Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"dYuegE-TK1gONXvtQVxgzA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5e7-7cf4-a421-9a97f8afa58c","data":{"opening":{"number":17,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-27T14:00:00-05:00"},"events":[{"type":"card","card":"4S"},{"type":"card","card":"7C"},{"type":"card","card":"2H"},{"type":"undo"},{"type":"card","card":"5H"},{"type":"card","card":"TD"}]}}
1	7	buy_in_reversed	2026-12-31 14:38:30.119279+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2ce-79b8-be31-eb66f1baea5a	\N	{"format":2,"journal":"table/BJ01","number":7,"kind":"buy_in_reversed","time":"2026-12-31T14:38:30.119279Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"DATxVk-VA7NTp1vQ35lKKQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c2ce-79b8-be31-eb66f1baea5a","data":{"reason":"entered twice"},"posted":[{"id":"01a2cc89-c2ec-73c6-991a-9e3215513ea4","kind":"buy_in_reversed","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c2ce-79b8-be31-eb66f1baea5a","memo":"entered twice","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":10000,"purpose":"buy_in"},{"source":"drop:BJ01","target":"patrons_cash","cents":10000,"purpose":"buy_in"}]}]}
1	10	repayment	2026-12-31 14:38:30.209408+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c349-7433-af2f-1b6c7f3feda4	\N	{"format":2,"journal":"table/BJ01","number":10,"kind":"repayment","time":"2026-12-31T14:38:30.209408Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"J9uAdzOB70Kt-9dkWoR-XA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c349-7433-af2f-1b6c7f3feda4","data":{"tender":"cash","amount":"50.00","table":null,"shift":null,"marker":1,"marker_id":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","player":"P-2","at":"2026-12-27T11:00:00-05:00","reference":null,"warnings":[{"code":"cash_log","detail":"The patron with card P-2 is at 14,050.00 cash in for gaming day 2026-12-27. That is on the cash log. Name them on every exchange."},{"code":"cash_over_limit","detail":"The patron with card P-2 is at 14,050.00 cash in for gaming day 2026-12-27. That is over the limit of 10,000.00. Tell whoever files the house's currency reports."}]},"posted":[{"id":"01a2cc89-c35a-72f5-b155-8410db77beb7","kind":"repayment","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c349-7433-af2f-1b6c7f3feda4","moves":[{"source":"patrons_cash","target":"drop:BJ01","cents":5000,"purpose":"repayment"},{"source":"markers:BJ01","target":"patrons_credit","cents":5000,"purpose":"repayment"}]}]}
1	14	slip_signed	2026-12-31 14:38:30.329704+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c388-7c1b-8e80-e08e1da99acc	\N	{"format":2,"journal":"table/BJ01","number":14,"kind":"slip_signed","time":"2026-12-31T14:38:30.329704Z","by":{"id":6,"name":"security","badge":"B-security","role":"security"},"salt":"naLKfqGuQYOLqQDeptSJFg","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c388-7c1b-8e80-e08e1da99acc","data":{"at":"2026-12-27T12:00:00-05:00"}}
1	18	slip_requested	2026-12-31 14:38:30.44699+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c434-7cf5-990a-ac5a6b75df37	\N	{"format":2,"journal":"table/BJ01","number":18,"kind":"slip_requested","time":"2026-12-31T14:38:30.446990Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"7MwkzO_zVG9lJLO-6l6GhA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c434-7cf5-990a-ac5a6b75df37","data":{"number":2,"signers":["cage","security","dealer"],"kind":"credit","chips":{"100":10},"shift":null,"at":"2026-12-27T12:00:00-05:00","reference":null}}
1	22	slip_void_asked	2026-12-31 14:38:30.550508+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c434-7cf5-990a-ac5a6b75df37	\N	{"format":2,"journal":"table/BJ01","number":22,"kind":"slip_void_asked","time":"2026-12-31T14:38:30.550508Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"-cjkR355shJ80CnodwKn9Q","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c434-7cf5-990a-ac5a6b75df37","data":{"reason":"the wrong table","at":null,"reference":null}}
1	26	rating_opened	2026-12-31 14:38:34.42974+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d3ca-798c-b1ce-d5356c08cc60	\N	{"format":2,"journal":"table/BJ01","number":26,"kind":"rating_opened","time":"2026-12-31T14:38:34.429740Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"-tFdyZ8wY-MbwZkehAiKvA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d3ca-798c-b1ce-d5356c08cc60","data":{"player":"P-4","seat":6,"average_bet":"25.00","ruleset":{"code":"shoe","version":2},"rounds_per_hour":60,"shift":null,"follows":null,"carried":[],"at":"2026-12-27T11:00:00-05:00","reference":null,"warnings":[]}}
1	30	rating_closed	2026-12-31 14:38:34.60623+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d3ca-798c-b1ce-d5356c08cc60	\N	{"format":2,"journal":"table/BJ01","number":30,"kind":"rating_closed","time":"2026-12-31T14:38:34.606230Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"91yrt8BSNH85fCGQQ-28Pw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d3ca-798c-b1ce-d5356c08cc60","data":{"ending":"moved","average_bet":null,"at":"2026-12-27T15:00:00-05:00","reference":null,"warnings":[]}}
1	31	rating_opened	2026-12-31 14:38:34.60623+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d485-7087-b0a3-5bd3250ead1c	\N	{"format":2,"journal":"table/BJ01","number":31,"kind":"rating_opened","time":"2026-12-31T14:38:34.606230Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"iWTSMzckiPHlyH93xJ-fgA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d485-7087-b0a3-5bd3250ead1c","data":{"player":"P-4","seat":7,"average_bet":"50.00","ruleset":{"code":"shoe","version":2},"rounds_per_hour":60,"shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","follows":"01a2cc89-d3ca-798c-b1ce-d5356c08cc60","carried":[{"since":"2026-12-27T20:00:00Z","until":null,"average_bet":"50.00"}],"at":"2026-12-27T20:00:00Z","reference":null,"warnings":[]}}
1	45	rundown_voided	2026-12-31 14:38:34.734703+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d4c5-7651-9fb6-c4d4a3e03a0b	\N	{"format":2,"journal":"table/BJ01","number":45,"kind":"rundown_voided","time":"2026-12-31T14:38:34.734703Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"3BIWZLZMB3FyMUvUWn1AYQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d4c5-7651-9fb6-c4d4a3e03a0b","data":{"reason":"a digit was left out"}}
1	49	make_good_reversed	2026-12-31 14:38:34.857704+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d556-7551-abff-28de50e3da4c	\N	{"format":2,"journal":"table/BJ01","number":49,"kind":"make_good_reversed","time":"2026-12-31T14:38:34.857704Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"8GyndjHO8z92upSU_UGNFA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d556-7551-abff-28de50e3da4c","data":{"reason":"entered twice"},"posted":[{"id":"01a2cc89-d571-7e5b-8179-128db3f9226f","kind":"make_good_reversed","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d556-7551-abff-28de50e3da4c","memo":"entered twice","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":500,"purpose":"mispay","party":1}]}]}
1	53	round	2026-12-31 14:38:34.92648+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d5ae-797d-b256-5f7fe4c4e810	\N	{"format":2,"journal":"table/BJ01","number":53,"kind":"round","time":"2026-12-31T14:38:34.926480Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"GD11DCwj_fnOZa1Qbc5BLw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5ae-797d-b256-5f7fe4c4e810","data":{"opening":{"number":14,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-27T14:00:00-05:00"},"events":[{"type":"card","card":"QC"},{"type":"card","card":"9C"},{"type":"card","card":"JC"},{"type":"card","card":"8D"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2cc89-d5ae-7f71-94fc-8b5225d62596","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5ae-797d-b256-5f7fe4c4e810","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1}]}]}
1	21	slip_signed	2026-12-31 14:38:30.52253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c434-7cf5-990a-ac5a6b75df37	\N	{"format":2,"journal":"table/BJ01","number":21,"kind":"slip_signed","time":"2026-12-31T14:38:30.522530Z","by":{"id":4,"name":"dealer","badge":"B-dealer","role":"dealer"},"salt":"AzCoFxge8ZOJ6-cRwgwidA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c434-7cf5-990a-ac5a6b75df37","data":{"at":"2026-12-27T12:00:00-05:00"},"posted":[{"id":"01a2cc89-c480-7464-b52d-d422298298c9","kind":"credit","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c434-7cf5-990a-ac5a6b75df37","memo":"Slip 2","moves":[{"source":"tray:BJ01","target":"cage","cents":100000,"purpose":"credit"}]}]}
1	25	rating_voided	2026-12-31 14:38:34.403519+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d382-75ef-81a1-94c7f6be65a9	\N	{"format":2,"journal":"table/BJ01","number":25,"kind":"rating_voided","time":"2026-12-31T14:38:34.403519Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"KKqbnKYgymtYJZRC3P8NRw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d382-75ef-81a1-94c7f6be65a9","data":{"reason":"the wrong seat","at":null,"reference":null,"warnings":[]}}
1	29	rating_resumed	2026-12-31 14:38:34.566718+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d3ca-798c-b1ce-d5356c08cc60	\N	{"format":2,"journal":"table/BJ01","number":29,"kind":"rating_resumed","time":"2026-12-31T14:38:34.566718Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"SlYIdRbMONn5_t5-Grv4pA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d3ca-798c-b1ce-d5356c08cc60","data":{"at":"2026-12-27T14:00:00-05:00","reference":null,"warnings":[]}}
1	44	rundown	2026-12-31 14:38:34.693109+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d4c5-7651-9fb6-c4d4a3e03a0b	\N	{"format":2,"journal":"table/BJ01","number":44,"kind":"rundown","time":"2026-12-31T14:38:34.693109Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"QC_VxhpWHTZ1-dZ-DQRiTw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d4c5-7651-9fb6-c4d4a3e03a0b","data":{"chips":{"100":11},"win_so_far":"-10050.00","tray_variance":"-2517.50","at":"2026-12-27T13:00:00-05:00","reference":"RD-1"}}
1	48	make_good	2026-12-31 14:38:34.831193+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d556-7551-abff-28de50e3da4c	\N	{"format":2,"journal":"table/BJ01","number":48,"kind":"make_good","time":"2026-12-31T14:38:34.831193Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"POKguaoNl8iwDdkM4-StMg","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d556-7551-abff-28de50e3da4c","data":{"table":null,"finding":"01a2cc89-d53d-7f68-a173-e4d354d9c7c3","shift":null,"at":"2026-12-27T14:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-d559-7fe1-b17c-64003850972d","kind":"make_good","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d556-7551-abff-28de50e3da4c","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":500,"purpose":"mispay","party":1}]}]}
1	52	round	2026-12-31 14:38:34.914322+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d598-71d6-9b9b-741c8bd89679	\N	{"format":2,"journal":"table/BJ01","number":52,"kind":"round","time":"2026-12-31T14:38:34.914322Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"bxkQiSXNWTTChSsDS70thw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d598-71d6-9b9b-741c8bd89679","data":{"events":[{"type":"ruling","seat":1,"due":"10.00","reason":"card exposed"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"},"paid":{"1":"10.00"}}},"posted":[{"id":"01a2cc89-d5a5-7cbd-b32a-b308aa4f7492","kind":"round_corrected","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d598-71d6-9b9b-741c8bd89679","memo":"card exposed","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":2000,"purpose":"ruling","party":1},{"source":"players:BJ01","target":"tray:BJ01","cents":2000,"purpose":"mispay","party":1}]}],"raised":[{"id":"01a2cc89-d5a5-7aab-bc66-f41e4bd03fd9","code":"ruling","seat":1,"amount":"10.00","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d598-71d6-9b9b-741c8bd89679","detail":"Seat 1 was ruled due 10.00 (event 6): card exposed","dealer":"D-200"}],"superseded":["01a2cc89-d598-77ca-8971-a880a68e98a9"]}
1	56	round	2026-12-31 14:38:34.96173+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d5c5-7b9f-8a88-73b9a4695b54	\N	{"format":2,"journal":"table/BJ01","number":56,"kind":"round","time":"2026-12-31T14:38:34.961730Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"H_4uFUF_XvJw3ksm3uLg4w","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5c5-7b9f-8a88-73b9a4695b54","data":{"events":[{"type":"void","reason":"a card was misread"}],"outcome":{"engine":1,"status":"void","due":{"1":"0.00"}},"replaced_by":"01a2cc89-d5d2-7caf-ae00-be34743c5521"},"posted":[{"id":"01a2cc89-d5d3-72f9-bc0a-1137da011aca","kind":"round_corrected","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5c5-7b9f-8a88-73b9a4695b54","memo":"a card was misread","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-d5d3-7112-85d8-a51e137d2297","code":"voided","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d5c5-7b9f-8a88-73b9a4695b54","detail":"The round was voided: a card was misread","dealer":"D-200"}]}
1	57	round	2026-12-31 14:38:34.96173+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d5d2-7caf-ae00-be34743c5521	\N	{"format":2,"journal":"table/BJ01","number":57,"kind":"round","time":"2026-12-31T14:38:34.961730Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"6U-FVm2EpbBfSxVGFPlsUQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5d2-7caf-ae00-be34743c5521","data":{"opening":{"number":16,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00"}],"source":"late","at":"2026-12-27T19:00:00Z","replaces":"01a2cc89-d5c5-7b9f-8a88-73b9a4695b54","reason":"a card was misread"},"events":[{"type":"card","card":"TS"},{"type":"card","card":"9H"},{"type":"card","card":"KD"},{"type":"card","card":"8C"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2cc89-d5d3-7610-b5c7-bed74d71b673","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5d2-7caf-ae00-be34743c5521","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1}]}]}
1	62	burn	2026-12-31 14:38:35.017227+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	\N	{"format":2,"journal":"table/BJ01","number":62,"kind":"burn","time":"2026-12-31T14:38:35.017227Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"3WJpKMzx6RP7h4Sp1MeIrw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","data":{"events":[{"type":"burn","card":"3D"}]}}
0	81	table_changed	2026-12-31 14:38:35.056266+00	\N	\N	\N	{"format":2,"journal":"house","number":81,"kind":"table_changed","time":"2026-12-31T14:38:35.056266Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"9E1KFPlrfoWKNg4F7dfA-g","data":{"table":"BJ01","ruleset":"shoe","seats":7,"min_bet":"5.00","max_bet":"5000.00","retired":false,"rounds_per_hour":60,"side_min_bet":null,"side_max_bet":null,"decisions":"keyed","round_pause":null}}
1	65	minimums_kept	2026-12-31 14:38:35.054263+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	{"format":2,"journal":"table/BJ01","number":65,"kind":"minimums_kept","time":"2026-12-31T14:38:35.054263Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"eWIpcoBnED0SkTL8rLo4hg","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","data":{"min_bet":"5.00","max_bet":"5000.00","kept":[{"player":"P-1","min_bet":"5.00"}]}}
1	23	slip_voided	2026-12-31 14:38:30.574189+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c434-7cf5-990a-ac5a6b75df37	\N	{"format":2,"journal":"table/BJ01","number":23,"kind":"slip_voided","time":"2026-12-31T14:38:30.574189Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"AjxcXdun8quIrUUGbcJl0g","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c434-7cf5-990a-ac5a6b75df37","data":{"reason":"the wrong table","at":null,"reference":null},"posted":[{"id":"01a2cc89-c4b3-7ba9-bf2f-ab701c1a0895","kind":"credit_voided","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c434-7cf5-990a-ac5a6b75df37","memo":"Slip 2: the wrong table","moves":[{"source":"cage","target":"tray:BJ01","cents":100000,"purpose":"credit"}]}]}
1	27	rating_bet_changed	2026-12-31 14:38:34.478373+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d3ca-798c-b1ce-d5356c08cc60	\N	{"format":2,"journal":"table/BJ01","number":27,"kind":"rating_bet_changed","time":"2026-12-31T14:38:34.478373Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"Gul0Cw11esIV5Ay6glYICA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d3ca-798c-b1ce-d5356c08cc60","data":{"average_bet":"50.00","at":"2026-12-27T12:00:00-05:00","reference":null,"warnings":[]}}
1	32	round	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d498-7c69-90a9-a392b5e5122c	\N	{"format":2,"journal":"table/BJ01","number":32,"kind":"round","time":"2026-12-31T14:38:34.648253Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"s9lAoNOh2qXBywy1Sju60Q","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d498-7c69-90a9-a392b5e5122c","data":{"opening":{"number":1,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"25.00","player":"P-1","side":{"perfect_pairs":"5.00","21+3":"5.00","lucky_ladies":"5.00","match_the_dealer":"5.00","royal_match":"5.00","buster":"5.00"}}],"at":"2026-12-27T12:00:00-05:00"},"events":[{"type":"card","card":"QH"},{"type":"card","card":"QS"},{"type":"card","card":"QH"},{"type":"card","card":"7D"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"972.50"}}},"posted":[{"id":"01a2cc89-d49a-7c08-b747-089a1f3b739a","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d498-7c69-90a9-a392b5e5122c","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":97250,"purpose":"due","party":1}]}]}
1	33	round	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49a-7fd0-b6ce-12e92350f449	\N	{"format":2,"journal":"table/BJ01","number":33,"kind":"round","time":"2026-12-31T14:38:34.648253Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"ceJUmRmt2HvbU169kDBVuw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49a-7fd0-b6ce-12e92350f449","data":{"opening":{"number":2,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"25.00"}],"at":"2026-12-27T12:00:00-05:00"},"events":[{"type":"card","card":"8S"},{"type":"card","card":"6H"},{"type":"card","card":"8D"},{"type":"card","card":"TC"},{"type":"split","seat":1},{"type":"card","card":"3C"},{"type":"double","seat":1},{"type":"card","card":"9H"},{"type":"card","card":"TD"},{"type":"stand","seat":1},{"type":"card","card":"7S"},{"type":"settle","paid":{"1":"75.00"}}],"outcome":{"engine":1,"status":"settled","due":{"1":"75.00"},"paid":{"1":"75.00"}}},"posted":[{"id":"01a2cc89-d49b-7b0e-800e-ae713855de75","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49a-7fd0-b6ce-12e92350f449","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":7500,"purpose":"due","party":1}]}]}
1	34	round	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49b-7ed9-bdf2-585e1570e3d2	\N	{"format":2,"journal":"table/BJ01","number":34,"kind":"round","time":"2026-12-31T14:38:34.648253Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"RGuF6OD42CxGAVCCHa2dEw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49b-7ed9-bdf2-585e1570e3d2","data":{"opening":{"number":3,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"},{"seat":2,"amount":"20.00"}],"at":"2026-12-27T12:00:00-05:00"},"events":[{"type":"card","card":"AS"},{"type":"card","card":"9C"},{"type":"card","card":"AH"},{"type":"card","card":"KC"},{"type":"card","card":"9D"},{"type":"card","card":"7H"},{"type":"even_money","seat":1},{"type":"insure","seat":2},{"type":"peek"},{"type":"stand","seat":2},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00","2":"-10.00"}}},"posted":[{"id":"01a2cc89-d49c-765a-b4ce-191327d89ded","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49b-7ed9-bdf2-585e1570e3d2","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1},{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"due","party":2}]}]}
1	35	round	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49c-78f1-a65b-0a70908b8c1c	\N	{"format":2,"journal":"table/BJ01","number":35,"kind":"round","time":"2026-12-31T14:38:34.648253Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"bo_A2Omb0rsZ-mQyWidUdQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49c-78f1-a65b-0a70908b8c1c","data":{"opening":{"number":4,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"6000.00"}],"at":"2026-12-27T12:00:00-05:00"},"events":[{"type":"card","card":"5S"},{"type":"card","card":"9S"},{"type":"card","card":"6C"},{"type":"card","card":"8C"},{"type":"hit","seat":1},{"type":"burn","card":"4D"},{"type":"card","card":"9C"},{"type":"stand","seat":1},{"type":"settle"},{"type":"payout","seat":1,"paid":"6500.00"}],"outcome":{"engine":1,"status":"settled","due":{"1":"6000.00"},"paid":{"1":"6500.00"}}},"posted":[{"id":"01a2cc89-d49d-720a-854a-9c5b44ce3609","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49c-78f1-a65b-0a70908b8c1c","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":600000,"purpose":"due","party":1},{"source":"tray:BJ01","target":"players:BJ01","cents":50000,"purpose":"mispay","party":1}]}],"raised":[{"id":"01a2cc89-d49c-7f1b-8ead-5591555f69c2","code":"bet_out_of_limits","seat":1,"amount":"6000.00","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d49c-78f1-a65b-0a70908b8c1c","detail":"Seat 1 bet 6000.00, above the table's maximum of 5000.00.","dealer":"D-114"},{"id":"01a2cc89-d49d-7118-a447-388157520fa8","code":"overpaid","seat":1,"amount":"500.00","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d49c-78f1-a65b-0a70908b8c1c","detail":"Seat 1 was settled as a win of 6500.00, but it was due a win of 6000.00.","dealer":"D-114"}]}
1	36	round	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49d-745d-a923-4c3a6c17562c	\N	{"format":2,"journal":"table/BJ01","number":36,"kind":"round","time":"2026-12-31T14:38:34.648253Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"nB8KyS3q0BSuiszpc54Vpg","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49d-745d-a923-4c3a6c17562c","data":{"opening":{"number":5,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"50.00"}],"at":"2026-12-27T12:00:00-05:00"},"events":[{"type":"card","card":"TS"},{"type":"card","card":"9H"},{"type":"card","card":"6D"},{"type":"card","card":"KC"},{"type":"surrender","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-25.00"}}},"posted":[{"id":"01a2cc89-d49d-7915-ad6a-4bda56f49b6c","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49d-745d-a923-4c3a6c17562c","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":2500,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-d49d-77f5-b77b-847703c50573","code":"rule_breach","seat":1,"gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d49d-745d-a923-4c3a6c17562c","rule":"surrender","detail":"Seat 1 surrendered, which is not on offer (event 4).","dealer":"D-114"}]}
1	37	round	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49d-7b12-ac1e-d4025a075789	\N	{"format":2,"journal":"table/BJ01","number":37,"kind":"round","time":"2026-12-31T14:38:34.648253Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"GUxbqMyVDJX6cuYu-f6fzQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49d-7b12-ac1e-d4025a075789","data":{"opening":{"number":6,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-27T12:00:00-05:00"},"events":[{"type":"card","card":"JS"},{"type":"card","card":"6S"},{"type":"card","card":"JD"},{"type":"card","card":"JC"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2cc89-d49e-7003-9051-768335fb375a","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49d-7b12-ac1e-d4025a075789","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-d49d-7ee0-b51f-21571e49ceb6","code":"dealer_stood_early","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d49d-7b12-ac1e-d4025a075789","detail":"The dealer stood on 16 and had to draw. The round is settled as the cards lie.","dealer":"D-114"}]}
1	38	round	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49e-7258-920c-f45f51bce39c	\N	{"format":2,"journal":"table/BJ01","number":38,"kind":"round","time":"2026-12-31T14:38:34.648253Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"8cnElOhLaa6Haaa9mbBS6w","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49e-7258-920c-f45f51bce39c","data":{"opening":{"number":7,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-27T12:00:00-05:00"},"events":[{"type":"card","card":"JH"},{"type":"card","card":"7C"},{"type":"card","card":"9S"},{"type":"card","card":"TH"},{"type":"stand","seat":1},{"type":"card","card":"2D"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2cc89-d49e-76e4-ac2f-20bf70550443","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49e-7258-920c-f45f51bce39c","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-d49e-75ca-b4da-305e86730b0b","code":"dealer_overdrew","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d49e-7258-920c-f45f51bce39c","detail":"The dealer had to stand, so the card of event 5 is not counted.","dealer":"D-114"}]}
1	39	round	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49e-7a43-842f-f6a605415554	\N	{"format":2,"journal":"table/BJ01","number":39,"kind":"round","time":"2026-12-31T14:38:34.648253Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"V4qrUAep-UJhea9Fpe7NLA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49e-7a43-842f-f6a605415554","data":{"opening":{"number":8,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-27T12:00:00-05:00"},"events":[{"type":"card","card":"KH"},{"type":"card","card":"5D"},{"type":"void","reason":"misdeal"}],"outcome":{"engine":1,"status":"void","due":{"1":"0.00"}}},"raised":[{"id":"01a2cc89-d49e-7e92-a375-0bc8f6dba644","code":"voided","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d49e-7a43-842f-f6a605415554","detail":"The round was voided: misdeal","dealer":"D-114"}]}
1	40	round	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49f-71aa-8cca-2d23e5064d14	\N	{"format":2,"journal":"table/BJ01","number":40,"kind":"round","time":"2026-12-31T14:38:34.648253Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"Xq_JD9f-wiAjBK44VX0SVg","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49f-71aa-8cca-2d23e5064d14","data":{"opening":{"number":9,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-27T12:00:00-05:00"},"events":[{"type":"card","card":"5D"},{"type":"card","card":"AD"},{"type":"card","card":"4H"},{"type":"card","card":"KS"},{"type":"hit","seat":1},{"type":"card","card":"2S"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2cc89-d49f-77b2-93cf-8675ee9873be","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49f-71aa-8cca-2d23e5064d14","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-d49f-765d-88b2-20945fb35459","code":"missed_natural","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d49f-71aa-8cca-2d23e5064d14","detail":"A player drew although the dealer's first two cards made a natural.","dealer":"D-114"}]}
1	41	round	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d49f-7a98-b644-1ef7b27e70f3	\N	{"format":2,"journal":"table/BJ01","number":41,"kind":"round","time":"2026-12-31T14:38:34.648253Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"HrqhmkYldt9OyuR7ao7tnw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49f-7a98-b644-1ef7b27e70f3","data":{"opening":{"number":10,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-27T12:00:00-05:00"},"events":[{"type":"card","card":"TS"},{"type":"card","card":"8H"},{"type":"card","card":"6H"},{"type":"card","card":"??"},{"type":"hit","seat":1},{"type":"card","card":"QD"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2cc89-d49f-7fff-ade3-7684d6e6fb22","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d49f-7a98-b644-1ef7b27e70f3","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-d49f-7eef-aedb-777e073a8999","code":"hole_card_not_shown","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d49f-7a98-b644-1ef7b27e70f3","detail":"The round was settled without the hole card being shown.","dealer":"D-114"}]}
1	76	shift_closed	2026-12-31 14:38:35.18807+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	{"format":2,"journal":"table/BJ01","number":76,"kind":"shift_closed","time":"2026-12-31T14:38:35.188070Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"hNMPfWtBlO3ZQFKqKXEkRg","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","data":{"chips":{"100":110},"roll":true,"dealer":"D-114","at":"2026-12-27T18:00:00-05:00"},"posted":[{"id":"01a2cc89-d6ba-7cae-a7d4-cddb71b34310","kind":"closer","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","moves":[{"source":"over_short:BJ01","target":"tray:BJ01","cents":755600,"purpose":"closer_difference"}]}]}
1	42	round	2026-12-31 14:38:34.648253+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d4a0-71bf-8113-13e2d6374a39	\N	{"format":2,"journal":"table/BJ01","number":42,"kind":"round","time":"2026-12-31T14:38:34.648253Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"bhF_0Y4q35r7M9xH7--RbQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d4a0-71bf-8113-13e2d6374a39","data":{"opening":{"number":11,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-27T12:00:00-05:00"},"events":[{"type":"card","card":"9H","to":"dealer"},{"type":"card","card":"TD"},{"type":"card","card":"JD"},{"type":"card","card":"8S"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2cc89-d4a0-7554-a15e-8944a756f0ec","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d4a0-71bf-8113-13e2d6374a39","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-d4a0-744c-b321-8694bca45b99","code":"dealt_out_of_order","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d4a0-71bf-8113-13e2d6374a39","detail":"The card of event 0 went to the dealer out of the order of the deal.","dealer":"D-114"}]}
1	46	rundown	2026-12-31 14:38:34.769866+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d512-705b-a818-bd24bc47e2b6	\N	{"format":2,"journal":"table/BJ01","number":46,"kind":"rundown","time":"2026-12-31T14:38:34.769866Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"bXjIwdI7CDc20qhfvGtPTQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d512-705b-a818-bd24bc47e2b6","data":{"chips":{"100":110},"win_so_far":"-150.00","tray_variance":"7382.50","at":"2026-12-27T13:00:00-05:00"}}
1	50	make_good	2026-12-31 14:38:34.880923+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d586-75ac-b41a-13a4ef21f67d	\N	{"format":2,"journal":"table/BJ01","number":50,"kind":"make_good","time":"2026-12-31T14:38:34.880923Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"0d22gIsRimAVNfpjYMOYiw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d586-75ac-b41a-13a4ef21f67d","data":{"table":null,"finding":"01a2cc89-d53d-7f68-a173-e4d354d9c7c3","shift":null,"at":"2026-12-27T14:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-d589-762e-95c2-309714c524df","kind":"make_good","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d586-75ac-b41a-13a4ef21f67d","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":500,"purpose":"mispay","party":1}]}]}
1	54	round	2026-12-31 14:38:34.940854+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d5ae-797d-b256-5f7fe4c4e810	\N	{"format":2,"journal":"table/BJ01","number":54,"kind":"round","time":"2026-12-31T14:38:34.940854Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"Cgbv8zHFq9DzWepnI9Y20A","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5ae-797d-b256-5f7fe4c4e810","data":{"events":[{"type":"void","reason":"misdeal"}],"outcome":{"engine":1,"status":"void","due":{"1":"0.00"}}},"posted":[{"id":"01a2cc89-d5be-7f31-b1bf-f62f384583a3","kind":"round_corrected","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5ae-797d-b256-5f7fe4c4e810","memo":"misdeal","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-d5be-7beb-9d6d-b546614dde0e","code":"voided","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d5ae-797d-b256-5f7fe4c4e810","detail":"The round was voided: misdeal","dealer":"D-200"}]}
1	59	round	2026-12-31 14:38:34.990534+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d5e7-7cf4-a421-9a97f8afa58c	\N	{"format":2,"journal":"table/BJ01","number":59,"kind":"round","time":"2026-12-31T14:38:34.990534Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"wa90CI29-fyrvL1XR3c4LQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5e7-7cf4-a421-9a97f8afa58c","data":{"events":[{"type":"correct","position":0,"event":{"type":"card","card":"4C"},"reason":"the wrong suit"}]}}
1	66	round	2026-12-31 14:38:35.07107+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d63f-7449-8a6b-f49dd1eb0511	\N	{"format":2,"journal":"table/BJ01","number":66,"kind":"round","time":"2026-12-31T14:38:35.071070Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"fDNQWYV6K5x-Tik4zAuyfQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d63f-7449-8a6b-f49dd1eb0511","data":{"opening":{"number":20,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00","player":"P-1","coupon":"5.00","riders":[{"kind":"back","amount":"20.00","player":"P-5"},{"kind":"tip","amount":"1.00"}]}],"at":"2026-12-27T16:00:00-05:00"},"events":[{"type":"card","card":"8C"},{"type":"card","card":"6D"},{"type":"card","card":"8H"},{"type":"card","card":"TS"},{"type":"split","seat":1,"followed_by":[1,2]},{"type":"card","card":"3D"},{"type":"double","seat":1,"followed_by":[1]},{"type":"card","card":"9D"},{"type":"card","card":"TC"},{"type":"stand","seat":1},{"type":"card","card":"7D"},{"type":"settle","paid":{"1/1":"40.00"}}],"outcome":{"engine":1,"status":"settled","due":{"1":"35.00","1/1":"60.00","1/2":"2.00"},"paid":{"1/1":"40.00"}}},"posted":[{"id":"01a2cc89-d63f-7ffc-8e93-167a7f515a7d","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d63f-7449-8a6b-f49dd1eb0511","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":3500,"purpose":"due","party":1},{"source":"tray:BJ01","target":"players:BJ01","cents":6000,"purpose":"due","party":101},{"source":"players:BJ01","target":"tray:BJ01","cents":2000,"purpose":"mispay","party":101},{"source":"tray:BJ01","target":"players:BJ01","cents":200,"purpose":"due","party":201}]}],"raised":[{"id":"01a2cc89-d63f-7df6-9acf-35f78b403457","code":"underpaid","seat":1,"amount":"20.00","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d63f-7449-8a6b-f49dd1eb0511","detail":"Seat 1, rider 1 was settled as a win of 40.00, but it was due a win of 60.00.","dealer":"D-200","player":"P-5","rider":1}]}
1	70	round	2026-12-31 14:38:35.128262+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d678-7733-bea1-ae9e17111b22	\N	{"format":2,"journal":"table/BJ01","number":70,"kind":"round","time":"2026-12-31T14:38:35.128262Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"YnkbzOS5gU4zFSx7U1lTrw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d678-7733-bea1-ae9e17111b22","data":{"opening":{"number":22,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00","player":"P-1","coupon":"5.00","riders":[{"kind":"back","amount":"20.00","player":"P-5"},{"kind":"tip","amount":"1.00"}]}],"at":"2026-12-27T16:00:00-05:00"},"events":[{"type":"card","card":"AC"},{"type":"card","card":"AH"},{"type":"card","card":"JD"},{"type":"card","card":"7C"},{"type":"even_money","seat":1,"followed_by":[1]},{"type":"peek"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"15.00","1/1":"20.00","1/2":"1.50"}}},"posted":[{"id":"01a2cc89-d678-7cd0-a7b3-3243162a7e73","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d678-7733-bea1-ae9e17111b22","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1500,"purpose":"due","party":1},{"source":"tray:BJ01","target":"players:BJ01","cents":2000,"purpose":"due","party":101},{"source":"tray:BJ01","target":"players:BJ01","cents":150,"purpose":"due","party":201}]}]}
1	74	coverage_changed	2026-12-31 14:38:35.168589+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	{"format":2,"journal":"table/BJ01","number":74,"kind":"coverage_changed","time":"2026-12-31T14:38:35.168589Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"I-HT7L8xfJzB18SRSaK7IQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","data":{"coverage":"partial","reason":"the tablet was away"}}
1	88	shoe_closed	2026-12-31 14:38:35.401358+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	\N	{"format":2,"journal":"table/BJ01","number":88,"kind":"shoe_closed","time":"2026-12-31T14:38:35.401358Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"FyV473x87ypJcFHtM4qscQ","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","subject":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","data":{}}
1	51	round	2026-12-31 14:38:34.903909+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d598-71d6-9b9b-741c8bd89679	\N	{"format":2,"journal":"table/BJ01","number":51,"kind":"round","time":"2026-12-31T14:38:34.903909Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"VXdeQDliKFVo84uzq4wUkQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d598-71d6-9b9b-741c8bd89679","data":{"opening":{"number":13,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-27T14:00:00-05:00"},"events":[{"type":"card","card":"TC"},{"type":"card","card":"9D"},{"type":"card","card":"7D"},{"type":"card","card":"KD"},{"type":"stand","seat":1},{"type":"settle","paid":{"1":"10.00"}}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"},"paid":{"1":"10.00"}}},"posted":[{"id":"01a2cc89-d598-79f5-88ca-94bec4a5fe95","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d598-71d6-9b9b-741c8bd89679","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"due","party":1},{"source":"tray:BJ01","target":"players:BJ01","cents":2000,"purpose":"mispay","party":1}]}],"raised":[{"id":"01a2cc89-d598-77ca-8971-a880a68e98a9","code":"overpaid","seat":1,"amount":"20.00","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d598-71d6-9b9b-741c8bd89679","detail":"Seat 1 was settled as a win of 10.00, but it was due a loss of 10.00.","dealer":"D-200"}]}
1	55	round	2026-12-31 14:38:34.949622+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d5c5-7b9f-8a88-73b9a4695b54	\N	{"format":2,"journal":"table/BJ01","number":55,"kind":"round","time":"2026-12-31T14:38:34.949622Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"vBF7poozL3m693I9p-DK6A","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5c5-7b9f-8a88-73b9a4695b54","data":{"opening":{"number":15,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-27T14:00:00-05:00"},"events":[{"type":"card","card":"QS"},{"type":"card","card":"9S"},{"type":"card","card":"7H"},{"type":"card","card":"KH"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2cc89-d5c6-7063-928a-6c5240ad23a1","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5c5-7b9f-8a88-73b9a4695b54","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"due","party":1}]}]}
1	60	round	2026-12-31 14:38:34.996615+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d5e7-7cf4-a421-9a97f8afa58c	\N	{"format":2,"journal":"table/BJ01","number":60,"kind":"round","time":"2026-12-31T14:38:34.996615Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"almpp_iZJRrmqK3-hHCBwQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5e7-7cf4-a421-9a97f8afa58c","data":{"events":[{"type":"bet","seat":1,"amount":"15.00"},{"type":"hit","seat":1},{"type":"shuffle"},{"type":"card","card":"JS"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2cc89-d5f5-73df-88b8-a7517f03514c","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5e7-7cf4-a421-9a97f8afa58c","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-d5f5-7196-9cc8-9b90d73dfcf5","code":"bet_changed","seat":1,"amount":"5.00","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d5e7-7cf4-a421-9a97f8afa58c","detail":"Seat 1 changed its bet from 10.00 to 15.00 after the first card (event 7). It is settled on what it had bet at the first card.","dealer":"D-200"}]}
0	80	table_changed	2026-12-31 14:38:35.030358+00	\N	\N	\N	{"format":2,"journal":"house","number":80,"kind":"table_changed","time":"2026-12-31T14:38:35.030358Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"AudGvqtG-_3HcgvIHyF0rw","data":{"table":"BJ01","ruleset":"shoe","seats":7,"min_bet":"50.00","max_bet":"5000.00","retired":false,"rounds_per_hour":60,"side_min_bet":null,"side_max_bet":null,"decisions":"keyed","round_pause":null}}
1	63	minimums_kept	2026-12-31 14:38:35.028374+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	{"format":2,"journal":"table/BJ01","number":63,"kind":"minimums_kept","time":"2026-12-31T14:38:35.028374Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"-A1RGT06T_VZtUW40Nc2aQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","data":{"min_bet":"50.00","max_bet":"5000.00","kept":[{"player":"P-1","min_bet":"5.00"}]}}
1	67	make_good	2026-12-31 14:38:35.085373+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d654-77a4-bf89-bb122650b38d	\N	{"format":2,"journal":"table/BJ01","number":67,"kind":"make_good","time":"2026-12-31T14:38:35.085373Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"8HSjBtKunduTMGsX2MO0Vg","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d654-77a4-bf89-bb122650b38d","data":{"table":null,"finding":"01a2cc89-d63f-7df6-9acf-35f78b403457","shift":null,"at":"2026-12-27T16:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-d657-786f-9f40-17bc4c8c0668","kind":"make_good","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d654-77a4-bf89-bb122650b38d","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":2000,"purpose":"mispay","party":101}]}],"raised":[{"id":"01a2cc89-d654-74d0-a772-8a55382b3444","code":"unusual_make_good","amount":"20.00","gaming_day":"2026-12-27","table":"BJ01","detail":"20.00 was made good for seat 1, rider 1 of round 20 at BJ01. It is above the tray threshold.","dealer":"D-200","player":"P-5"}]}
1	71	round	2026-12-31 14:38:35.138888+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d683-7148-adc9-eea6d360963d	\N	{"format":2,"journal":"table/BJ01","number":71,"kind":"round","time":"2026-12-31T14:38:35.138888Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"StYc0l1BauLpC607HcO06g","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d683-7148-adc9-eea6d360963d","data":{"opening":{"number":23,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00","player":"P-1","coupon":"5.00","riders":[{"kind":"back","amount":"20.00","player":"P-5"},{"kind":"tip","amount":"1.00"}]}],"at":"2026-12-27T16:00:00-05:00"},"events":[{"type":"card","card":"4D"},{"type":"card","card":"4C"},{"type":"card","card":"4S"},{"type":"card","card":"3S"},{"type":"hit","seat":1},{"type":"card","card":"JH"},{"type":"stand","seat":1},{"type":"card","card":"2H"},{"type":"card","card":"2S"},{"type":"card","card":"7S"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"0.00","1/1":"0.00","1/2":"0.00"}}}}
1	75	rating_closed	2026-12-31 14:38:35.18807+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d485-7087-b0a3-5bd3250ead1c	\N	{"format":2,"journal":"table/BJ01","number":75,"kind":"rating_closed","time":"2026-12-31T14:38:35.188070Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"ffCykyl3znqxEdM0xLj5Uw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d485-7087-b0a3-5bd3250ead1c","data":{"ending":"rolled","average_bet":null,"at":"2026-12-27T23:00:00Z","reference":null,"warnings":[]}}
1	61	round	2026-12-31 14:38:35.004604+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d5fc-7b4e-a7a7-24f010e84d57	\N	{"format":2,"journal":"table/BJ01","number":61,"kind":"round","time":"2026-12-31T14:38:35.004604Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"_KYkMYoImoCzoAy_lnR_Zg","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5fc-7b4e-a7a7-24f010e84d57","data":{"opening":{"number":18,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-27T14:00:00-05:00"},"events":[{"type":"card","card":"JC"},{"type":"card","card":"7S"},{"type":"card","card":"8D"},{"type":"card","card":"9C"},{"type":"stand","seat":1},{"type":"card","card":"3H"},{"type":"undo"},{"type":"undo"},{"type":"stand","seat":1},{"type":"card","card":"3H"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2cc89-d5fd-7686-a9a1-a5d4e73ebd4c","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d5fc-7b4e-a7a7-24f010e84d57","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-d5fd-74aa-a647-e34be8f3f44f","code":"hole_card_exposed","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d5fc-7b4e-a7a7-24f010e84d57","detail":"The undo of event 7 went back to before the hole card was shown.","dealer":"D-200"}]}
1	64	round	2026-12-31 14:38:35.046634+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d626-7f0e-a189-5b29a951650c	\N	{"format":2,"journal":"table/BJ01","number":64,"kind":"round","time":"2026-12-31T14:38:35.046634Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"8vHeVfNhXEd4Weo8DairhA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d626-7f0e-a189-5b29a951650c","data":{"opening":{"number":19,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"50.00","max_bet":"5000.00","side_max_bet":"5000.00","kept":[{"player":"P-1","min_bet":"5.00"},{"player":"P-2","min_bet":"5.00"}],"dealer":"D-200","bets":[{"seat":1,"amount":"25.00","player":"P-2"},{"seat":2,"amount":"50.00","player":"P-3"}],"at":"2026-12-27T15:00:00-05:00"},"events":[{"type":"void","reason":"misdeal"}],"outcome":{"engine":1,"status":"void","due":{"1":"0.00","2":"0.00"}}},"raised":[{"id":"01a2cc89-d627-72f5-b7ca-c5629eb4f4f8","code":"voided","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d626-7f0e-a189-5b29a951650c","detail":"The round was voided: misdeal","dealer":"D-200"},{"id":"01a2cc89-d627-77b3-8f42-e7bd34d5842f","code":"barred_patron","seat":2,"gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d626-7f0e-a189-5b29a951650c","detail":"The patron with card P-3 is barred. They bet at BJ01.","dealer":"D-200","player":"P-3","patron":"01a2cc89-c0b2-7c00-a84e-aa9727d86045"}]}
1	68	round	2026-12-31 14:38:35.105791+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d662-7059-8a1f-52b9212e71d9	\N	{"format":2,"journal":"table/BJ01","number":68,"kind":"round","time":"2026-12-31T14:38:35.105791Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"pKP18qNA0LNHXBQhmIrXQQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d662-7059-8a1f-52b9212e71d9","data":{"opening":{"number":21,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00","player":"P-1","coupon":"5.00","riders":[{"kind":"back","amount":"20.00","player":"P-5"},{"kind":"tip","amount":"1.00"}]}],"at":"2026-12-27T16:00:00-05:00"},"events":[{"type":"card","card":"7H"},{"type":"card","card":"AC"},{"type":"card","card":"9H"},{"type":"card","card":"QH"},{"type":"insure","seat":1,"followed_by":[2]},{"type":"peek"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"0.00","1/1":"-20.00","1/2":"0.00"}}},"posted":[{"id":"01a2cc89-d662-7708-a3f9-693a2fdac7c1","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d662-7059-8a1f-52b9212e71d9","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":2000,"purpose":"due","party":101}]}]}
1	72	round	2026-12-31 14:38:35.148153+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d68c-751f-bbce-12ba7b1e2fc9	\N	{"format":2,"journal":"table/BJ01","number":72,"kind":"round","time":"2026-12-31T14:38:35.148153Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"a4k9umc_4IaGuxSG8DAgiA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d68c-751f-bbce-12ba7b1e2fc9","data":{"opening":{"number":24,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00","player":"P-1","coupon":"5.00","riders":[{"kind":"back","amount":"20.00","player":"P-5"},{"kind":"tip","amount":"1.00"}]}],"at":"2026-12-27T16:00:00-05:00"}}}
1	80	closer_corrected	2026-12-31 14:38:35.229912+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	{"format":2,"journal":"table/BJ01","number":80,"kind":"closer_corrected","time":"2026-12-31T14:38:35.229912Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"k_EtWQYE4sTnG9EqSzWFsQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","data":{"chips":{"100":111},"reason":"a chip was missed"},"posted":[{"id":"01a2cc89-d6df-7aa4-a091-5cbd9f0e58f9","kind":"closer_corrected","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","memo":"a chip was missed","moves":[{"source":"over_short:BJ01","target":"tray:BJ01","cents":10000,"purpose":"closer_difference"}]}]}
1	81	opener_rebooked	2026-12-31 14:38:35.229912+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N	\N	{"format":2,"journal":"table/BJ01","number":81,"kind":"opener_rebooked","time":"2026-12-31T14:38:35.229912Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"jkMD619MRsaK-o4Wr7rS7Q","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","data":{"reason":"a chip was missed"},"posted":[{"id":"01a2cc89-d6e3-7bb3-9ed8-2fabf525e350","kind":"opener_rebooked","day":"2026-12-27","period":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","memo":"a chip was missed","moves":[{"source":"tray:BJ01","target":"over_short:BJ01","cents":10000,"purpose":"opener_difference"}]}]}
1	82	opener_corrected	2026-12-31 14:38:35.229912+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N	\N	{"format":2,"journal":"table/BJ01","number":82,"kind":"opener_corrected","time":"2026-12-31T14:38:35.229912Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"S71ILRn6c-51c2suea7k1A","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","data":{"chips":{"100":111},"reason":"a chip was missed"},"posted":[{"id":"01a2cc89-d6e4-7c96-83ed-44dd12abdcb9","kind":"opener_corrected","day":"2026-12-27","period":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","memo":"a chip was missed","moves":[{"source":"over_short:BJ01","target":"tray:BJ01","cents":10000,"purpose":"opener_difference"}]}]}
1	83	unrecorded_play	2026-12-31 14:38:35.229912+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	{"format":2,"journal":"table/BJ01","number":83,"kind":"unrecorded_play","time":"2026-12-31T14:38:35.229912Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"2oywoMOPGLGfIESTQXl5QQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","data":{},"posted":[{"id":"01a2cc89-d6ea-786e-b111-30d8b947b0be","kind":"unrecorded_play","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","moves":[{"source":"players:BJ01","target":"over_short:BJ01","cents":10000,"purpose":"unrecorded"}]}]}
1	69	round	2026-12-31 14:38:35.116033+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d662-7059-8a1f-52b9212e71d9	\N	{"format":2,"journal":"table/BJ01","number":69,"kind":"round","time":"2026-12-31T14:38:35.116033Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"En_OwX_PKzlQllUBrWw9VQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d662-7059-8a1f-52b9212e71d9","data":{"events":[{"type":"ruling","seat":1,"due":"0.00","reason":"card exposed","rider":1},{"type":"payout","seat":1,"paid":"0.00","rider":1}],"outcome":{"engine":1,"status":"settled","due":{"1":"0.00","1/1":"0.00","1/2":"0.00"},"paid":{"1/1":"0.00"}}},"posted":[{"id":"01a2cc89-d66d-7de2-942a-85954b9d1647","kind":"round_corrected","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d662-7059-8a1f-52b9212e71d9","memo":"card exposed","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":2000,"purpose":"ruling","party":101}]}],"raised":[{"id":"01a2cc89-d66d-7b67-86d5-8053efbc5938","code":"ruling","seat":1,"amount":"0.00","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d662-7059-8a1f-52b9212e71d9","detail":"Seat 1, rider 1 was ruled due 0.00 (event 7): card exposed","dealer":"D-200","player":"P-5","rider":1}]}
1	73	round	2026-12-31 14:38:35.156597+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d68c-751f-bbce-12ba7b1e2fc9	\N	{"format":2,"journal":"table/BJ01","number":73,"kind":"round","time":"2026-12-31T14:38:35.156597Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"M6QNY7NDEn-Hcy1E3F2E7Q","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d68c-751f-bbce-12ba7b1e2fc9","data":{"events":[{"type":"bet","seat":1,"amount":"10.00","coupon":"25.00","riders":[{"kind":"back","amount":"20.00","player":"P-5"}]},{"type":"card","card":"5C"},{"type":"card","card":"2D"},{"type":"void","reason":"misdeal"}],"outcome":{"engine":1,"status":"void","due":{"1":"0.00","1/1":"0.00"}}},"raised":[{"id":"01a2cc89-d694-7f4d-9de4-141d6637eb26","code":"voided","gaming_day":"2026-12-27","table":"BJ01","shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","round":"01a2cc89-d68c-751f-bbce-12ba7b1e2fc9","detail":"The round was voided: misdeal","dealer":"D-200"}]}
1	84	countersigned	2026-12-31 14:38:35.265072+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d703-7d3b-824e-0c9404503faf	\N	{"format":2,"journal":"table/BJ01","number":84,"kind":"countersigned","time":"2026-12-31T14:38:35.265072Z","by":{"id":4,"name":"dealer","badge":"B-dealer","role":"dealer"},"salt":"Rv3VPYTmfAKCpcvj3TwvUw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d703-7d3b-824e-0c9404503faf","data":{"paper":"closer","at":"2026-12-27T18:00:00-05:00","reference":null}}
1	87	round	2026-12-31 14:38:35.348932+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	01a2cc89-d75f-7a3c-bf6a-330bca461b10	\N	{"format":2,"journal":"table/BJ01","number":87,"kind":"round","time":"2026-12-31T14:38:35.348932Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"IzXmSsWxwZm2UJ7UTM-U3w","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","subject":"01a2cc89-d75f-7a3c-bf6a-330bca461b10","data":{"opening":{"number":26,"ruleset":{"code":"shoe","version":2},"rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{"perfect_pairs":{"identical":"25:1","same_colour":"12:1","mixed":"6:1"},"21+3":{"suited_trips":"100:1","straight_flush":"40:1","trips":"30:1","straight":"10:1","flush":"9:1"},"lucky_ladies":{"queens_of_hearts_with_dealer_natural":"1000:1","queens_of_hearts":"125:1","identical":"19:1","suited":"9:1","any_20":"4:1"},"match_the_dealer":{"suited":"11:1","unsuited":"4:1"},"royal_match":{"suited_king_queen":"25:1","suited":"2.5:1"},"buster":{"three_cards":"2:1","four_cards":"2:1","five_cards":"4:1","six_cards":"12:1","seven_cards":"50:1","eight_cards_or_more":"250:1"}},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"25.00","player":"Zoë","riders":[{"kind":"back","amount":"10.00","player":"P-5"}]},{"seat":4,"amount":"1250.00","player":"P-2","coupon":"5.00"}],"source":"sheet","at":"2026-12-27T23:00:00Z","reference":"3","fingerprint":"604a9a6b552bc2bfd1db47ba21a3c027"},"events":[{"type":"card","card":"8S"},{"type":"card","card":"KH"},{"type":"card","card":"9S"},{"type":"card","card":"8D"},{"type":"card","card":"9C"},{"type":"card","card":"QH"},{"type":"split","seat":1,"hand":1,"followed_by":[1]},{"type":"card","card":"3C","to":1,"hand":1},{"type":"double","seat":1,"hand":1,"followed_by":[1]},{"type":"card","card":"9H","to":1,"hand":1},{"type":"card","card":"TH","to":1,"hand":2},{"type":"stand","seat":1,"hand":2},{"type":"settle","paid":{"1":"25.00","1/1":"0.00","4":"1250.00"}}],"outcome":{"engine":1,"status":"settled","due":{"1":"25.00","1/1":"10.00","4":"0.00"},"paid":{"1":"25.00","1/1":"0.00","4":"1250.00"}}},"posted":[{"id":"01a2cc89-d760-7428-b373-fee1c13843a4","kind":"round","day":"2026-12-27","period":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","subject":"01a2cc89-d75f-7a3c-bf6a-330bca461b10","moves":[{"source":"tray:BJ01","target":"players:BJ01","cents":2500,"purpose":"due","party":1},{"source":"tray:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":101},{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"mispay","party":101},{"source":"tray:BJ01","target":"players:BJ01","cents":125000,"purpose":"mispay","party":4}]}],"raised":[{"id":"01a2cc89-d760-715c-9dde-e0376261adb3","code":"underpaid","seat":1,"amount":"10.00","gaming_day":"2026-12-27","table":"BJ01","round":"01a2cc89-d75f-7a3c-bf6a-330bca461b10","detail":"Seat 1, rider 1 was settled as a push, but it was due a win of 10.00.","dealer":"D-114","player":"P-5","rider":1},{"id":"01a2cc89-d760-731d-b9dc-6d08de4c47f4","code":"overpaid","seat":4,"amount":"1250.00","gaming_day":"2026-12-27","table":"BJ01","round":"01a2cc89-d75f-7a3c-bf6a-330bca461b10","detail":"Seat 4 was settled as a win of 1250.00, but it was due a push.","dealer":"D-114","player":"P-2"}]}
1	92	count	2026-12-31 14:38:35.429732+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d7a8-7b45-a905-29d8709c9556	\N	{"format":2,"journal":"table/BJ01","number":92,"kind":"count","time":"2026-12-31T14:38:35.429732Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"aR2Htz9KC7m0zXEdbm19mQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d7a8-7b45-a905-29d8709c9556","data":{"cash":"11000.00"}}
1	96	count	2026-12-31 14:38:35.504049+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d7f2-7757-af0f-01a28960b5c4	\N	{"format":2,"journal":"table/BJ01","number":96,"kind":"count","time":"2026-12-31T14:38:35.504049Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"HbLXvocpbGRVz9eVigU7cQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d7f2-7757-af0f-01a28960b5c4","data":{"cash":"10900.00","coupons":"5.00"},"posted":[{"id":"01a2cc89-d7f3-7914-8bc2-ea1797c1db1b","kind":"count","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","moves":[{"source":"drop:BJ01","target":"drop_over_short:BJ01","cents":10000,"purpose":"count_difference"},{"source":"drop:BJ01","target":"cage_cash","cents":1090000,"purpose":"count"}]}]}
1	97	variances	2026-12-31 14:38:35.504049+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	{"format":2,"journal":"table/BJ01","number":97,"kind":"variances","time":"2026-12-31T14:38:35.504049Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"GJMS_CAMMrh1zL_lOD5riQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","data":{},"raised":[{"id":"01a2cc89-d7fc-7af4-9804-09a44697840d","code":"drop_variance","amount":"100.00","gaming_day":"2026-12-27","table":"BJ01","detail":"The drop is 100.00 short against the buy-ins."}]}
1	100	finding_resolved	2026-12-31 14:38:35.559779+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d7fc-7af4-9804-09a44697840d	\N	{"format":2,"journal":"table/BJ01","number":100,"kind":"finding_resolved","time":"2026-12-31T14:38:35.559779Z","by":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"},"salt":"335Owpr3Z5CGDykUz0w0zw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d7fc-7af4-9804-09a44697840d","data":{"note":"A bill stuck in the slot."}}
1	105	buy_in_reversed	2026-12-31 14:38:35.634423+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2ad-768f-acb6-e27708e4ebea	\N	{"format":2,"journal":"table/BJ01","number":105,"kind":"buy_in_reversed","time":"2026-12-31T14:38:35.634423Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"oy8ODfKf8MVDd5r6pyiWMw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c2ad-768f-acb6-e27708e4ebea","data":{"reason":"misread"},"posted":[{"id":"01a2cc89-d87c-784d-b8ec-e02e33943a5e","kind":"buy_in_reversed","day":"2026-12-31","subject":"01a2cc89-c2ad-768f-acb6-e27708e4ebea","corrects":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","memo":"misread","moves":[{"source":"players:BJ01","target":"over_short:BJ01","cents":1100000,"purpose":"buy_in"},{"source":"drop_over_short:BJ01","target":"patrons_cash","cents":1100000,"purpose":"buy_in"}]}]}
1	106	exchange_corrected	2026-12-31 14:38:35.634423+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d879-7e50-8f0a-db16e8c3dc85	\N	{"format":2,"journal":"table/BJ01","number":106,"kind":"exchange_corrected","time":"2026-12-31T14:38:35.634423Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"fuuH0j58qE6HKfcd6njUow","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d879-7e50-8f0a-db16e8c3dc85","data":{"replaces":"01a2cc89-c2ad-768f-acb6-e27708e4ebea","reason":"misread","kind":"buy_in","tender":"cash","amount":"10900.00","player":"P-1","marker":null,"marker_id":null,"at":"2026-12-27T16:00:00Z","reference":null,"warnings":[{"code":"cash_log","detail":"This 10,900.00 cash in corrects a day that is signed off, so it stands alone. That is on the cash log. Name them on every exchange."},{"code":"cash_over_limit","detail":"This 10,900.00 cash in corrects a day that is signed off, so it stands alone. That is over the limit of 10,000.00. Tell whoever files the house's currency reports."}]},"posted":[{"id":"01a2cc89-d888-7d54-9ef8-5d2d36d9f971","kind":"exchange_corrected","day":"2026-12-31","subject":"01a2cc89-d879-7e50-8f0a-db16e8c3dc85","corrects":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","memo":"misread","moves":[{"source":"over_short:BJ01","target":"players:BJ01","cents":1090000,"purpose":"buy_in"},{"source":"patrons_cash","target":"drop_over_short:BJ01","cents":1090000,"purpose":"buy_in"}]}],"raised":[{"id":"01a2cc89-d888-70d7-8290-7a670f6ded73","code":"changed_after_sign_off","gaming_day":"2026-12-31","table":"BJ01","detail":"Gaming day 2026-12-27 was signed off with this shift in it. Buy-in: 11000.00 (cash) for P-1 was corrected to 10900.00 (cash) for P-1: misread"}]}
3	9	shoe_closed	2026-12-31 14:38:36.091246+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da25-74f9-9489-b909fce2cc34	\N	{"format":2,"journal":"table/BJ03","number":9,"kind":"shoe_closed","time":"2026-12-31T14:38:36.091246Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"OX1FdN9eU74zwu4GdirzvQ","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-da25-74f9-9489-b909fce2cc34","data":{}}
1	77	shift_opened	2026-12-31 14:38:35.18807+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	01a2cc89-d6be-7f18-8fd3-15ffd13bda4c	\N	{"format":2,"journal":"table/BJ01","number":77,"kind":"shift_opened","time":"2026-12-31T14:38:35.188070Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"2MuXktyFXPtz5_n-wJIIzg","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","subject":"01a2cc89-d6be-7f18-8fd3-15ffd13bda4c","data":{"gaming_day":"2026-12-27","rolled_from":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","chips":{"100":110},"dealer":"D-114","coverage":"partial","game":"shoe","waiting":[],"at":"2026-12-27T18:00:00-05:00","reference":null}}
1	78	rating_opened	2026-12-31 14:38:35.18807+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	01a2cc89-d6c3-718c-9515-8b86706a2392	\N	{"format":2,"journal":"table/BJ01","number":78,"kind":"rating_opened","time":"2026-12-31T14:38:35.188070Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"oAxhylRIpa72aur-b1zZiA","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","subject":"01a2cc89-d6c3-718c-9515-8b86706a2392","data":{"player":"P-4","seat":7,"average_bet":"50.00","ruleset":{"code":"shoe","version":2},"rounds_per_hour":60,"shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","follows":"01a2cc89-d485-7087-b0a3-5bd3250ead1c","carried":[{"since":"2026-12-27T23:00:00Z","until":null,"average_bet":"50.00"}],"at":"2026-12-27T23:00:00Z","reference":null,"warnings":[]}}
1	79	unrecorded_play	2026-12-31 14:38:35.18807+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	{"format":2,"journal":"table/BJ01","number":79,"kind":"unrecorded_play","time":"2026-12-31T14:38:35.188070Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"3r18ThJ1B2BIegROVNQO9g","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","data":{},"posted":[{"id":"01a2cc89-d6c8-744e-bc1f-d8e2007a3c64","kind":"unrecorded_play","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","moves":[{"source":"players:BJ01","target":"over_short:BJ01","cents":755600,"purpose":"unrecorded"}]}]}
1	94	count_reversed	2026-12-31 14:38:35.464876+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	{"format":2,"journal":"table/BJ01","number":94,"kind":"count_reversed","time":"2026-12-31T14:38:35.464876Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"nfJspURoe6_Dk1DwgBakVQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","data":{"reason":"the wrong box"},"posted":[{"id":"01a2cc89-d7cd-7951-8ef7-a5d6ddba60dd","kind":"count_reversed","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","memo":"the wrong box","moves":[{"source":"cage_cash","target":"drop:BJ01","cents":1100000,"purpose":"count"}]}],"raised":[{"id":"01a2cc89-d7cd-764d-8d17-ada2b6013bec","code":"count_changed","amount":"11000.00","gaming_day":"2026-12-27","table":"BJ01","detail":"The box was agreed to hold 11000.00. Its count was reversed: the wrong box"}]}
1	99	count	2026-12-31 14:38:35.536647+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	01a2cc89-d813-70b7-b25c-3d4abc5cf198	\N	{"format":2,"journal":"table/BJ01","number":99,"kind":"count","time":"2026-12-31T14:38:35.536647Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"LG1ROJPxvjWIbqvXVMyJ_Q","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","subject":"01a2cc89-d813-70b7-b25c-3d4abc5cf198","data":{"cash":"0.00"}}
1	103	closer_corrected	2026-12-31 14:38:35.594443+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N	\N	{"format":2,"journal":"table/BJ01","number":103,"kind":"closer_corrected","time":"2026-12-31T14:38:35.594443Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"AZnWdEymw-FH-7M47aDRZw","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","data":{"chips":{"100":99},"reason":"found on the recount"},"posted":[{"id":"01a2cc89-d84d-749f-9551-da62e62b2a78","kind":"closer_corrected","day":"2026-12-31","corrects":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","memo":"found on the recount","moves":[{"source":"over_short:BJ01","target":"tray:BJ01","cents":10000,"purpose":"closer_difference"}]}],"raised":[{"id":"01a2cc89-d853-7aee-9456-7d82e2a8a969","code":"changed_after_sign_off","gaming_day":"2026-12-31","table":"BJ01","detail":"Gaming day 2026-12-27 was signed off with this shift in it. Its closer was corrected to 9900.00: found on the recount","dealer":"D-114"}]}
1	104	unrecorded_play	2026-12-31 14:38:35.594443+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N	\N	{"format":2,"journal":"table/BJ01","number":104,"kind":"unrecorded_play","time":"2026-12-31T14:38:35.594443Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"j_hYy6xnLh6avW2lnE1DEA","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","data":{},"posted":[{"id":"01a2cc89-d85a-76d8-bf15-4c36f6729793","kind":"unrecorded_play","day":"2026-12-31","subject":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","corrects":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","moves":[{"source":"players:BJ01","target":"over_short:BJ01","cents":10000,"purpose":"unrecorded"}]}]}
0	84	key_issued	2026-12-31 14:38:35.911411+00	\N	01a2cc89-d988-7ed7-9e01-959daf27ec74	\N	{"format":2,"journal":"house","number":84,"kind":"key_issued","time":"2026-12-31T14:38:35.911411Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"IQJ52MAYsyzEynObOwB2Bg","subject":"01a2cc89-d988-7ed7-9e01-959daf27ec74","data":{"account":{"id":14,"name":"reviewer","badge":"B-pit","role":"auditor"},"prefix":"pb_058c5f","digest":"fcd54f69c6e045ccceb8a482961a39f2b862895bcb989b16cd6fd1a4d959edf2"}}
2	2	shoe_opened	2026-12-31 14:38:35.957996+00	01a2cc89-d9a7-7de2-8228-bc28e8322b41	01a2cc89-d9b7-701e-9aa7-e06611143b79	\N	{"format":2,"journal":"table/BJ02","number":2,"kind":"shoe_opened","time":"2026-12-31T14:38:35.957996Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"jMLO0uRx0k13nxm8ul5j9Q","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","subject":"01a2cc89-d9b7-701e-9aa7-e06611143b79","data":{"at":"2026-12-29T10:00:00-05:00","ruleset":{"code":"single_deck","version":1},"rules":{"decks":1,"pack":"standard","face_down":true,"continuous_shuffle":false,"dealer_hits_soft_17":true,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"late","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
2	8	count	2026-12-31 14:38:36.011562+00	01a2cc89-d9a7-7de2-8228-bc28e8322b41	01a2cc89-d9ee-7321-8c7e-41f21ad51dda	\N	{"format":2,"journal":"table/BJ02","number":8,"kind":"count","time":"2026-12-31T14:38:36.011562Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"ZTlosnUDbJs4TqTt3UmD_w","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","subject":"01a2cc89-d9ee-7321-8c7e-41f21ad51dda","data":{"cash":"0.00"}}
3	10	shift_closed	2026-12-31 14:38:36.091246+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	\N	\N	{"format":2,"journal":"table/BJ03","number":10,"kind":"shift_closed","time":"2026-12-31T14:38:36.091246Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"NtFgI3pQ1Tp2a9dXmmRWoQ","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","data":{"chips":{"5":200,"25":160,"100":50},"at":"2026-12-29T12:00:00-05:00"},"posted":[{"id":"01a2cc89-da3f-7e57-986a-525b5445ddc5","kind":"closer","day":"2026-12-29","period":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","moves":[{"source":"tray:BJ03","target":"over_short:BJ03","cents":2500,"purpose":"closer_difference"}]}]}
1	85	round	2026-12-31 14:38:35.275111+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d713-7d8d-99f2-95775466618a	\N	{"format":2,"journal":"table/BJ01","number":85,"kind":"round","time":"2026-12-31T14:38:35.275111Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"p2DOIhpY4hoPxGmR6hS0lw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d713-7d8d-99f2-95775466618a","data":{"opening":{"number":25,"shoe":"01a2cc89-c2a2-749f-a1a0-8b8e64c1c235","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"2000.00","side_max_bet":"2000.00","dealer":"D-200","bets":[{"seat":1,"amount":"10.00"}],"source":"late","at":"2026-12-27T17:00:00-05:00","reference":"L-7"},"events":[{"type":"card","card":"TH"},{"type":"card","card":"9D"},{"type":"card","card":"KS"},{"type":"card","card":"8H"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2cc89-d714-7163-90da-47e204fceb10","kind":"round","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d713-7d8d-99f2-95775466618a","moves":[{"source":"over_short:BJ01","target":"players:BJ01","cents":1000,"purpose":"due","party":1}]}]}
1	86	unrecorded_play	2026-12-31 14:38:35.275111+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	{"format":2,"journal":"table/BJ01","number":86,"kind":"unrecorded_play","time":"2026-12-31T14:38:35.275111Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"hYavu74B1K80EpKGtK2lnQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","data":{},"posted":[{"id":"01a2cc89-d718-7851-9e35-377f99a44698","kind":"unrecorded_play","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","moves":[{"source":"players:BJ01","target":"over_short:BJ01","cents":1000,"purpose":"unrecorded"}]}]}
1	93	count	2026-12-31 14:38:35.444595+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d7b7-79ba-b7ca-4e1216086af9	\N	{"format":2,"journal":"table/BJ01","number":93,"kind":"count","time":"2026-12-31T14:38:35.444595Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"QfYF87UFgpasJqmcwQ5VLQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d7b7-79ba-b7ca-4e1216086af9","data":{"cash":"11000.00"},"posted":[{"id":"01a2cc89-d7b8-74e7-aa1b-a76ee2f1c1e5","kind":"count","day":"2026-12-27","period":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","moves":[{"source":"drop:BJ01","target":"cage_cash","cents":1100000,"purpose":"count"}]}]}
1	98	count	2026-12-31 14:38:35.525208+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	01a2cc89-d807-787f-83b9-4ca6fa9c852a	\N	{"format":2,"journal":"table/BJ01","number":98,"kind":"count","time":"2026-12-31T14:38:35.525208Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"l7F5pF3xFTAoS_E9M0Q_Wg","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","subject":"01a2cc89-d807-787f-83b9-4ca6fa9c852a","data":{"cash":"0.00"}}
0	82	day_signed_off	2026-12-31 14:38:35.574947+00	\N	\N	\N	{"format":2,"journal":"house","number":82,"kind":"day_signed_off","time":"2026-12-31T14:38:35.574947Z","by":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"},"salt":"9rhFSGv3LcVhxs08M8W_Ag","data":{"gaming_day":"2026-12-27","note":"Seen and agreed."}}
1	101	shift_signed_off	2026-12-31 14:38:35.57339+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	{"format":2,"journal":"table/BJ01","number":101,"kind":"shift_signed_off","time":"2026-12-31T14:38:35.573390Z","by":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"},"salt":"OLiUp6pxJfusRCY36xfVZg","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","data":{"uncertainty":{"uncertain":0,"uncertain_squares":0},"status":"counted","rounds":20,"payouts":{"total":29,"observed":6},"opener":"10050.00","fills":"12500.00","credits":"0.00","closer":"11100.00","buy_ins":"11400.00","drop":"11300.00","coverage":"partial","win":{"due":"-7216.00","rulings":"-40.00","paid":"-7716.00","unrecorded":"7666.00","counted":"-150.00","uncertain":"0.00"},"variance":{"payouts":"-500.00","tray":null,"drop":"-100.00"},"coupons":"15.00","coupons_counted":"5.00","coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false}}
1	102	shift_signed_off	2026-12-31 14:38:35.57339+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N	\N	{"format":2,"journal":"table/BJ01","number":102,"kind":"shift_signed_off","time":"2026-12-31T14:38:35.573390Z","by":{"id":2,"name":"auditor","badge":"B-auditor","role":"auditor"},"salt":"mjGIYwT8euMSVC7ymgiRlA","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","data":{"uncertainty":{"uncertain":0,"uncertain_squares":0},"status":"counted","rounds":1,"payouts":{"total":3,"observed":3},"opener":"11100.00","fills":"0.00","credits":"0.00","closer":"9800.00","buy_ins":"0.00","drop":"0.00","coverage":"partial","win":{"due":"-35.00","rulings":"0.00","paid":"-1275.00","unrecorded":"-25.00","counted":"-1300.00","uncertain":"0.00"},"variance":{"payouts":"-1240.00","tray":null,"drop":"0.00"},"coupons":"0.00","coupons_counted":null,"coupon_variance":null,"inferred_rounds":0,"assumed_rounds":0,"tray_within_uncertain":false}}
0	83	account_added	2026-12-31 14:38:35.902974+00	\N	\N	\N	{"format":2,"journal":"house","number":83,"kind":"account_added","time":"2026-12-31T14:38:35.902974Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"fbNH5fm36kzAm5uqhlVHDA","data":{"account":{"id":14,"name":"reviewer","badge":"B-pit","role":"auditor"}}}
2	1	shift_opened	2026-12-31 14:38:35.940834+00	01a2cc89-d9a7-7de2-8228-bc28e8322b41	01a2cc89-d9a8-7de5-8e1f-debf83679344	\N	{"format":2,"journal":"table/BJ02","number":1,"kind":"shift_opened","time":"2026-12-31T14:38:35.940834Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"jT7t2-YTfHleoS-eAXKHcg","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","subject":"01a2cc89-d9a8-7de5-8e1f-debf83679344","data":{"gaming_day":"2026-12-29","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-300","coverage":"full","game":"single_deck","waiting":[],"at":"2026-12-29T10:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-d9aa-7f9c-866a-565d4069c3d9","kind":"opener","day":"2026-12-29","period":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","moves":[{"source":"cage","target":"tray:BJ02","cents":1000000,"purpose":"opener"}]}]}
2	7	count	2026-12-31 14:38:36.000029+00	01a2cc89-d9a7-7de2-8228-bc28e8322b41	01a2cc89-d9e2-7628-81da-4b00d3f40331	\N	{"format":2,"journal":"table/BJ02","number":7,"kind":"count","time":"2026-12-31T14:38:36.000029Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"sCH77ImFasStqBZLXw7drg","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","subject":"01a2cc89-d9e2-7628-81da-4b00d3f40331","data":{"cash":"0.00"}}
3	3	round	2026-12-31 14:38:36.051114+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da13-7424-aa05-e5e8640abd24	\N	{"format":2,"journal":"table/BJ03","number":3,"kind":"round","time":"2026-12-31T14:38:36.051114Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"utagqfEr2QWfBuGRSsJ74g","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-da13-7424-aa05-e5e8640abd24","data":{"opening":{"number":1,"shoe":"01a2cc89-da0b-794f-870e-b5e5dc24b73f","ruleset":{"code":"european","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"6S"},{"type":"card","card":"TH"},{"type":"card","card":"5D"},{"type":"double","seat":1},{"type":"card","card":"9C"},{"type":"card","card":"AS"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-20.00"}}},"posted":[{"id":"01a2cc89-da13-799c-b4d7-e93056d97faf","kind":"round","day":"2026-12-29","period":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-da13-7424-aa05-e5e8640abd24","moves":[{"source":"players:BJ03","target":"tray:BJ03","cents":2000,"purpose":"due","party":1}]}]}
1	90	shift_closed	2026-12-31 14:38:35.401358+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N	\N	{"format":2,"journal":"table/BJ01","number":90,"kind":"shift_closed","time":"2026-12-31T14:38:35.401358Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"9qy6zBrJkzXz8Zsrk0T2hA","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","data":{"chips":{"100":98},"at":"2026-12-27T23:00:00-05:00"},"posted":[{"id":"01a2cc89-d790-7a29-b0a4-57dd27a445db","kind":"closer","day":"2026-12-27","period":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","moves":[{"source":"tray:BJ01","target":"over_short:BJ01","cents":2500,"purpose":"closer_difference"}]}]}
1	91	unrecorded_play	2026-12-31 14:38:35.401358+00	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N	\N	{"format":2,"journal":"table/BJ01","number":91,"kind":"unrecorded_play","time":"2026-12-31T14:38:35.401358Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"M1zSVIC5D3trbhkOymXmnw","shift":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","data":{},"posted":[{"id":"01a2cc89-d793-7ea8-9c4f-6e5005cc54fd","kind":"unrecorded_play","day":"2026-12-27","period":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","subject":"01a2cc89-d6bd-7ec2-a4d8-1db589041cd2","moves":[{"source":"over_short:BJ01","target":"players:BJ01","cents":2500,"purpose":"unrecorded"}]}]}
1	95	count	2026-12-31 14:38:35.492158+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d7e6-792d-9dbf-b0dbae7d8856	\N	{"format":2,"journal":"table/BJ01","number":95,"kind":"count","time":"2026-12-31T14:38:35.492158Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"hJ7K4XojnVSnr1e4t7PPxA","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d7e6-792d-9dbf-b0dbae7d8856","data":{"cash":"10900.00","coupons":"5.00"}}
2	3	round	2026-12-31 14:38:35.96616+00	01a2cc89-d9a7-7de2-8228-bc28e8322b41	01a2cc89-d9be-74a1-b9a9-d08e12fc9428	\N	{"format":2,"journal":"table/BJ02","number":3,"kind":"round","time":"2026-12-31T14:38:35.966160Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"kJeMAIkROfsn62FkplI6TA","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","subject":"01a2cc89-d9be-74a1-b9a9-d08e12fc9428","data":{"opening":{"number":1,"shoe":"01a2cc89-d9b7-701e-9aa7-e06611143b79","ruleset":{"code":"single_deck","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"??"},{"type":"card","card":"9H"},{"type":"card","card":"??"},{"type":"card","card":"8C"},{"type":"stand","seat":1},{"type":"reveal","card":"TS","to":1},{"type":"reveal","card":"TS","to":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2cc89-d9be-7c15-a5a7-386a7fa45381","kind":"round","day":"2026-12-29","period":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","subject":"01a2cc89-d9be-74a1-b9a9-d08e12fc9428","moves":[{"source":"tray:BJ02","target":"players:BJ02","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-d9be-7a6d-88da-d022c3fe7168","code":"impossible_card","gaming_day":"2026-12-29","table":"BJ02","shoe":"01a2cc89-d9b7-701e-9aa7-e06611143b79","round":"01a2cc89-d9be-74a1-b9a9-d08e12fc9428","detail":"The TS dealt at event 2 is one more than the shoe holds.","dealer":"D-300"}]}
3	1	shift_opened	2026-12-31 14:38:36.024959+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-d9fd-71d9-8f18-ce45f0539487	\N	{"format":2,"journal":"table/BJ03","number":1,"kind":"shift_opened","time":"2026-12-31T14:38:36.024959Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"_1Duu_nyHalYu_O3d4R1Mw","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-d9fd-71d9-8f18-ce45f0539487","data":{"gaming_day":"2026-12-29","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-300","coverage":"full","game":"european","waiting":[],"at":"2026-12-29T10:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-d9ff-7b19-8f3b-7047ee0e1c45","kind":"opener","day":"2026-12-29","period":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","moves":[{"source":"cage","target":"tray:BJ03","cents":1000000,"purpose":"opener"}]}]}
3	4	shoe_closed	2026-12-31 14:38:36.067448+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da0b-794f-870e-b5e5dc24b73f	\N	{"format":2,"journal":"table/BJ03","number":4,"kind":"shoe_closed","time":"2026-12-31T14:38:36.067448Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"2jxwmOivfRZ6m2AJYwDvNQ","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-da0b-794f-870e-b5e5dc24b73f","data":{}}
3	5	shoe_opened	2026-12-31 14:38:36.067448+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da25-74f9-9489-b909fce2cc34	\N	{"format":2,"journal":"table/BJ03","number":5,"kind":"shoe_opened","time":"2026-12-31T14:38:36.067448Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"C39oUNrWFbGwkIWHSg_ccQ","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-da25-74f9-9489-b909fce2cc34","data":{"at":"2026-12-29T11:00:00-05:00","ruleset":{"code":"european","version":2},"rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"none","natural_takes":"busted_plus_one","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"11","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"not_against_ace","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
3	13	count	2026-12-31 14:38:36.134199+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da69-78a3-b5c5-81ba22f8ec7a	\N	{"format":2,"journal":"table/BJ03","number":13,"kind":"count","time":"2026-12-31T14:38:36.134199Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"aCPVbVlav90O5kHhnZ_5YA","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-da69-78a3-b5c5-81ba22f8ec7a","data":{"cash":"0.00"}}
4	4	shoe_closed	2026-12-31 14:38:36.19708+00	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	01a2cc89-da8d-7bfb-b84a-312f199b4733	\N	{"format":2,"journal":"table/BJ04","number":4,"kind":"shoe_closed","time":"2026-12-31T14:38:36.197080Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"isy8E1wvJZYDjR5jVRrUzA","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","subject":"01a2cc89-da8d-7bfb-b84a-312f199b4733","data":{}}
4	5	shift_closed	2026-12-31 14:38:36.19708+00	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	\N	\N	{"format":2,"journal":"table/BJ04","number":5,"kind":"shift_closed","time":"2026-12-31T14:38:36.197080Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"Uw_ejE4soQ66RZxCoeWZnw","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","data":{"chips":{"5":200,"25":160,"100":50},"at":"2026-12-29T12:00:00-05:00"},"posted":[{"id":"01a2cc89-daaa-7986-a943-ef3aa36fc4c2","kind":"closer","day":"2026-12-29","period":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","moves":[{"source":"tray:BJ04","target":"over_short:BJ04","cents":1000,"purpose":"closer_difference"}]}]}
4	6	variances	2026-12-31 14:38:36.19708+00	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	\N	\N	{"format":2,"journal":"table/BJ04","number":6,"kind":"variances","time":"2026-12-31T14:38:36.197080Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"BuoYYcaEFqYwKA8UVWe4iQ","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","data":{},"raised":[{"id":"01a2cc89-dab3-71be-b864-0de1aacfd41c","code":"tray_variance","amount":"10.00","gaming_day":"2026-12-29","table":"BJ04","detail":"The tray is 10.00 short.","dealer":"D-300"}]}
1	107	unrecorded_play	2026-12-31 14:38:35.634423+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N	\N	{"format":2,"journal":"table/BJ01","number":107,"kind":"unrecorded_play","time":"2026-12-31T14:38:35.634423Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"zWSDTlPU7WvkNBrs7LG0RQ","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","data":{},"posted":[{"id":"01a2cc89-d88d-7ae5-a9f2-646c7d3b4928","kind":"unrecorded_play","day":"2026-12-31","subject":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","corrects":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","moves":[{"source":"over_short:BJ01","target":"players:BJ01","cents":10000,"purpose":"unrecorded"}]}]}
1	108	finding_resolved	2026-12-31 14:38:35.926986+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d888-70d7-8290-7a670f6ded73	\N	{"format":2,"journal":"table/BJ01","number":108,"kind":"finding_resolved","time":"2026-12-31T14:38:35.926986Z","by":{"id":14,"name":"reviewer","badge":"B-pit","role":"auditor"},"salt":"Sgy9sy9dbOEXTA2OjAKlKw","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d888-70d7-8290-7a670f6ded73","data":{"note":"It was mine."}}
1	109	self_review	2026-12-31 14:38:35.926986+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-d888-70d7-8290-7a670f6ded73	\N	{"format":2,"journal":"table/BJ01","number":109,"kind":"self_review","time":"2026-12-31T14:38:35.926986Z","by":{"id":14,"name":"reviewer","badge":"B-pit","role":"auditor"},"salt":"fn-6fmUgdN_M7kdvrf5k2g","shift":"01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb","subject":"01a2cc89-d888-70d7-8290-7a670f6ded73","data":{},"raised":[{"id":"01a2cc89-d99d-7e53-9e91-cf5eda4125b9","code":"self_review","gaming_day":"2026-12-31","table":"BJ01","detail":"reviewer resolved a finding that concerns their own badge, B-pit: Gaming day 2026-12-27 was signed off with this shift in it. Buy-in: 11000.00 (cash) for P-1 was corrected to 10900.00 (cash) for P-1: misread","confidential":true}]}
2	4	shoe_closed	2026-12-31 14:38:35.978055+00	01a2cc89-d9a7-7de2-8228-bc28e8322b41	01a2cc89-d9b7-701e-9aa7-e06611143b79	\N	{"format":2,"journal":"table/BJ02","number":4,"kind":"shoe_closed","time":"2026-12-31T14:38:35.978055Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"3dRiN0wphROAkVIyldb5-Q","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","subject":"01a2cc89-d9b7-701e-9aa7-e06611143b79","data":{}}
2	5	shift_closed	2026-12-31 14:38:35.978055+00	01a2cc89-d9a7-7de2-8228-bc28e8322b41	\N	\N	{"format":2,"journal":"table/BJ02","number":5,"kind":"shift_closed","time":"2026-12-31T14:38:35.978055Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"WRostzGNqDBk3RjzOSQuAw","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","data":{"chips":{"5":200,"25":160,"100":50},"at":"2026-12-29T12:00:00-05:00"},"posted":[{"id":"01a2cc89-d9ce-7456-ae87-c7b2bf886eed","kind":"closer","day":"2026-12-29","period":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","moves":[{"source":"over_short:BJ02","target":"tray:BJ02","cents":1000,"purpose":"closer_difference"}]}]}
2	6	variances	2026-12-31 14:38:35.978055+00	01a2cc89-d9a7-7de2-8228-bc28e8322b41	\N	\N	{"format":2,"journal":"table/BJ02","number":6,"kind":"variances","time":"2026-12-31T14:38:35.978055Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"GnX0UNzFWJdocI4HNXPEaQ","shift":"01a2cc89-d9a7-7de2-8228-bc28e8322b41","data":{},"raised":[{"id":"01a2cc89-d9d5-7088-bdcc-0cdbdff2c61d","code":"tray_variance","amount":"10.00","gaming_day":"2026-12-29","table":"BJ02","detail":"The tray is 10.00 over.","dealer":"D-300"}]}
3	2	shoe_opened	2026-12-31 14:38:36.042388+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da0b-794f-870e-b5e5dc24b73f	\N	{"format":2,"journal":"table/BJ03","number":2,"kind":"shoe_opened","time":"2026-12-31T14:38:36.042388Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"MobVOdwncbQRNekXoKYlDA","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-da0b-794f-870e-b5e5dc24b73f","data":{"at":"2026-12-29T10:00:00-05:00","ruleset":{"code":"european","version":1},"rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"none","natural_takes":"all","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"9-11","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
3	6	round	2026-12-31 14:38:36.077619+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da2d-7c15-ba41-2520c29ba39c	\N	{"format":2,"journal":"table/BJ03","number":6,"kind":"round","time":"2026-12-31T14:38:36.077619Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"Iycz7Mv5S-iyFRSC8DsJQg","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-da2d-7c15-ba41-2520c29ba39c","data":{"opening":{"number":2,"shoe":"01a2cc89-da25-74f9-9489-b909fce2cc34","ruleset":{"code":"european","version":2},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00","coupon":"10.00"}],"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"8S"},{"type":"card","card":"AH"},{"type":"card","card":"8D"},{"type":"split","seat":1},{"type":"card","card":"7S"},{"type":"hit","seat":1},{"type":"card","card":"9C"},{"type":"card","card":"TD"},{"type":"stand","seat":1},{"type":"card","card":"KS"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-20.00"}}},"posted":[{"id":"01a2cc89-da2e-7154-bf4a-31f97949dd35","kind":"round","day":"2026-12-29","period":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-da2d-7c15-ba41-2520c29ba39c","moves":[{"source":"players:BJ03","target":"tray:BJ03","cents":2000,"purpose":"due","party":1}]}]}
3	7	round	2026-12-31 14:38:36.077619+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da2e-7353-9759-f029baad245d	\N	{"format":2,"journal":"table/BJ03","number":7,"kind":"round","time":"2026-12-31T14:38:36.077619Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"Danep3UFcBcfuWds085u7A","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-da2e-7353-9759-f029baad245d","data":{"opening":{"number":3,"shoe":"01a2cc89-da25-74f9-9489-b909fce2cc34","ruleset":{"code":"european","version":2},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"TC"},{"type":"card","card":"KH"},{"type":"card","card":"6D"},{"type":"surrender","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-5.00"}}},"posted":[{"id":"01a2cc89-da2e-75df-bfa9-af95af731432","kind":"round","day":"2026-12-29","period":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-da2e-7353-9759-f029baad245d","moves":[{"source":"players:BJ03","target":"tray:BJ03","cents":500,"purpose":"due","party":1}]}]}
3	11	variances	2026-12-31 14:38:36.091246+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	\N	\N	{"format":2,"journal":"table/BJ03","number":11,"kind":"variances","time":"2026-12-31T14:38:36.091246Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"2cJLkSHanPiNRUYKLhHb-g","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","data":{},"raised":[{"id":"01a2cc89-da47-7829-8622-0c9a0062750d","code":"tray_variance","amount":"25.00","gaming_day":"2026-12-29","table":"BJ03","detail":"The tray is 25.00 short.","dealer":"D-300"}]}
0	85	ruleset	2026-12-31 14:38:36.059635+00	\N	\N	\N	{"format":2,"journal":"house","number":85,"kind":"ruleset","time":"2026-12-31T14:38:36.059635Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"Kc8Ry7LuNxHMpbldBt7xFQ","data":{"ruleset":{"code":"european","version":2},"preset":"european","rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"none","natural_takes":"busted_plus_one","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"11","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"not_against_ace","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
3	12	count	2026-12-31 14:38:36.118143+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da59-7a91-bd19-4134cbc85015	\N	{"format":2,"journal":"table/BJ03","number":12,"kind":"count","time":"2026-12-31T14:38:36.118143Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"yV_couP6DvlNriVyR_qJqw","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-da59-7a91-bd19-4134cbc85015","data":{"cash":"0.00"}}
4	3	round	2026-12-31 14:38:36.181598+00	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	01a2cc89-da95-7c26-82f3-92f76c561759	\N	{"format":2,"journal":"table/BJ04","number":3,"kind":"round","time":"2026-12-31T14:38:36.181598Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"iqsyZYTob78UIUNJTJIeoQ","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","subject":"01a2cc89-da95-7c26-82f3-92f76c561759","data":{"opening":{"number":1,"shoe":"01a2cc89-da8d-7bfb-b84a-312f199b4733","ruleset":{"code":"double_exposure","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"TS"},{"type":"card","card":"9H"},{"type":"card","card":"9D"},{"type":"card","card":"KC"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2cc89-da96-7161-bd6b-e65f444d4f0a","kind":"round","day":"2026-12-29","period":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","subject":"01a2cc89-da95-7c26-82f3-92f76c561759","moves":[{"source":"players:BJ04","target":"tray:BJ04","cents":1000,"purpose":"due","party":1}]}]}
5	1	shift_opened	2026-12-31 14:38:36.25266+00	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	01a2cc89-dae1-704f-99cd-41f1cc00a5e4	\N	{"format":2,"journal":"table/BJ05","number":1,"kind":"shift_opened","time":"2026-12-31T14:38:36.252660Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"Qsi7nwcwo3Wcduzv5Chh4A","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","subject":"01a2cc89-dae1-704f-99cd-41f1cc00a5e4","data":{"gaming_day":"2026-12-29","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-300","coverage":"full","game":"spanish_21","waiting":[],"at":"2026-12-29T10:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-dae3-7484-8d12-376634767b77","kind":"opener","day":"2026-12-29","period":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","moves":[{"source":"cage","target":"tray:BJ05","cents":1000000,"purpose":"opener"}]}]}
5	5	shoe_closed	2026-12-31 14:38:36.299525+00	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	01a2cc89-daf0-742d-b9f6-06a8b718d42d	\N	{"format":2,"journal":"table/BJ05","number":5,"kind":"shoe_closed","time":"2026-12-31T14:38:36.299525Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"yup8jUzT5Axxf-Th4tw6Gg","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","subject":"01a2cc89-daf0-742d-b9f6-06a8b718d42d","data":{}}
5	6	shift_closed	2026-12-31 14:38:36.299525+00	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	\N	\N	{"format":2,"journal":"table/BJ05","number":6,"kind":"shift_closed","time":"2026-12-31T14:38:36.299525Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"UxA2NCYqSM2tuyauYhOwkA","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","data":{"chips":{"5":200,"25":160,"100":50},"at":"2026-12-29T12:00:00-05:00"},"posted":[{"id":"01a2cc89-db10-7294-a668-82d95c010a93","kind":"closer","day":"2026-12-29","period":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","moves":[{"source":"over_short:BJ05","target":"tray:BJ05","cents":2000,"purpose":"closer_difference"}]}]}
5	7	variances	2026-12-31 14:38:36.299525+00	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	\N	\N	{"format":2,"journal":"table/BJ05","number":7,"kind":"variances","time":"2026-12-31T14:38:36.299525Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"koUHDi1h-SwH0BUutOIkdQ","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","data":{},"raised":[{"id":"01a2cc89-db17-7085-9b2b-8da5ad04552f","code":"tray_variance","amount":"20.00","gaming_day":"2026-12-29","table":"BJ05","detail":"The tray is 20.00 over.","dealer":"D-300"}]}
6	2	shoe_opened	2026-12-31 14:38:36.370313+00	01a2cc89-db43-7395-852d-abf3b2e37aa4	01a2cc89-db53-7559-aa78-4cbe4bd12121	\N	{"format":2,"journal":"table/BJ06","number":2,"kind":"shoe_opened","time":"2026-12-31T14:38:36.370313Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"FySzsivz09tl9MZ-vIdKVQ","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","subject":"01a2cc89-db53-7559-aa78-4cbe4bd12121","data":{"at":"2026-12-29T10:00:00-05:00","ruleset":{"code":"player_banker","version":1},"rules":{"decks":1,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":false,"even_money":false,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"player","bank_rounds":1}}}
7	1	shift_opened	2026-12-31 14:38:36.420438+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-db8a-7028-93c2-44b6a3077e14	\N	{"format":2,"journal":"table/BJ07","number":1,"kind":"shift_opened","time":"2026-12-31T14:38:36.420438Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"eu8e2DZZJC12zIsXv7ppyw","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-db8a-7028-93c2-44b6a3077e14","data":{"gaming_day":"2026-12-29","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-300","coverage":"full","game":"free_bet","waiting":[],"at":"2026-12-29T10:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-db8c-770c-ae1d-ee5149d3891f","kind":"opener","day":"2026-12-29","period":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","moves":[{"source":"cage","target":"tray:BJ07","cents":1000000,"purpose":"opener"}]}]}
7	15	count	2026-12-31 14:38:36.553121+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dc0c-76aa-b7d2-da8dc729ea97	\N	{"format":2,"journal":"table/BJ07","number":15,"kind":"count","time":"2026-12-31T14:38:36.553121Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"07C510Bs30IHde1oM7MTYQ","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dc0c-76aa-b7d2-da8dc729ea97","data":{"cash":"0.00","coupons":"20.00"}}
3	8	round	2026-12-31 14:38:36.077619+00	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da2e-7762-8f92-778a72f2a92f	\N	{"format":2,"journal":"table/BJ03","number":8,"kind":"round","time":"2026-12-31T14:38:36.077619Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"wAbE3PL9LnYftE0FawDZxQ","shift":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-da2e-7762-8f92-778a72f2a92f","data":{"opening":{"number":4,"shoe":"01a2cc89-da25-74f9-9489-b909fce2cc34","ruleset":{"code":"european","version":2},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"6C"},{"type":"card","card":"9H"},{"type":"card","card":"4D"},{"type":"double","seat":1},{"type":"card","card":"9D"},{"type":"card","card":"8H"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"20.00"}}},"posted":[{"id":"01a2cc89-da2e-7bd8-a930-b730bc334fed","kind":"round","day":"2026-12-29","period":"01a2cc89-d9fb-7faf-8a73-b51f23745fd0","subject":"01a2cc89-da2e-7762-8f92-778a72f2a92f","moves":[{"source":"tray:BJ03","target":"players:BJ03","cents":2000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-da2e-7a41-9bb4-0514e0fcbefd","code":"rule_breach","seat":1,"gaming_day":"2026-12-29","table":"BJ03","shoe":"01a2cc89-da25-74f9-9489-b909fce2cc34","round":"01a2cc89-da2e-7762-8f92-778a72f2a92f","rule":"double_on","detail":"Seat 1 doubled on a hand other than a hard 11 (event 3).","dealer":"D-300"}]}
4	1	shift_opened	2026-12-31 14:38:36.150413+00	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	01a2cc89-da7c-709b-8be4-5c6746048d8b	\N	{"format":2,"journal":"table/BJ04","number":1,"kind":"shift_opened","time":"2026-12-31T14:38:36.150413Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"EeImA6U-a-l017yiyDrYrw","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","subject":"01a2cc89-da7c-709b-8be4-5c6746048d8b","data":{"gaming_day":"2026-12-29","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-300","coverage":"full","game":"double_exposure","waiting":[],"at":"2026-12-29T10:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-da7e-7e28-823b-15275d7fa67b","kind":"opener","day":"2026-12-29","period":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","moves":[{"source":"cage","target":"tray:BJ04","cents":1000000,"purpose":"opener"}]}]}
4	7	count	2026-12-31 14:38:36.224211+00	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	01a2cc89-dac2-7e2c-bc6a-e8e5b8f1c5b0	\N	{"format":2,"journal":"table/BJ04","number":7,"kind":"count","time":"2026-12-31T14:38:36.224211Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"Xw2ZLq-su5_QNGxad-8Byw","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","subject":"01a2cc89-dac2-7e2c-bc6a-e8e5b8f1c5b0","data":{"cash":"0.00"}}
5	3	round	2026-12-31 14:38:36.280011+00	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	01a2cc89-daf8-7251-9f32-c65375ba717c	\N	{"format":2,"journal":"table/BJ05","number":3,"kind":"round","time":"2026-12-31T14:38:36.280011Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"766bhVKJxhwRE2rd2ML7xA","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","subject":"01a2cc89-daf8-7251-9f32-c65375ba717c","data":{"opening":{"number":1,"shoe":"01a2cc89-daf0-742d-b9f6-06a8b718d42d","ruleset":{"code":"spanish_21","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"6S"},{"type":"card","card":"9H"},{"type":"card","card":"7S"},{"type":"card","card":"KC"},{"type":"hit","seat":1},{"type":"card","card":"8S"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"30.00"}}},"posted":[{"id":"01a2cc89-daf8-7741-85f0-bfd7f08a6e9f","kind":"round","day":"2026-12-29","period":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","subject":"01a2cc89-daf8-7251-9f32-c65375ba717c","moves":[{"source":"tray:BJ05","target":"players:BJ05","cents":3000,"purpose":"due","party":1}]}]}
5	9	count	2026-12-31 14:38:36.336684+00	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	01a2cc89-db34-70a5-9269-0d55903be73d	\N	{"format":2,"journal":"table/BJ05","number":9,"kind":"count","time":"2026-12-31T14:38:36.336684Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"N5CQ3JNaeEVzkusvUghgkg","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","subject":"01a2cc89-db34-70a5-9269-0d55903be73d","data":{"cash":"0.00"}}
6	4	round	2026-12-31 14:38:36.3853+00	01a2cc89-db43-7395-852d-abf3b2e37aa4	01a2cc89-db61-767f-b818-7819115a224a	\N	{"format":2,"journal":"table/BJ06","number":4,"kind":"round","time":"2026-12-31T14:38:36.385300Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"UpQANQVVSCaG1ru7b9RNCQ","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","subject":"01a2cc89-db61-767f-b818-7819115a224a","data":{"opening":{"number":2,"shoe":"01a2cc89-db53-7559-aa78-4cbe4bd12121","ruleset":{"code":"player_banker","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00","fee":"0.50","riders":[{"kind":"back","amount":"20.00","player":"P-5"},{"kind":"tip","amount":"1.00"}]}],"banker":{"player":"P-9","seat":7,"stake":"25.00","fee":"1.00"},"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"TH"},{"type":"card","card":"9D"},{"type":"card","card":"7D"},{"type":"card","card":"KC"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00","1/1":"-15.00","1/2":"0.00"}}},"posted":[{"id":"01a2cc89-db61-7da4-bee0-3c3a8c282ee9","kind":"round","day":"2026-12-29","period":"01a2cc89-db43-7395-852d-abf3b2e37aa4","subject":"01a2cc89-db61-767f-b818-7819115a224a","moves":[{"source":"players:BJ06","target":"banker:BJ06","cents":1000,"purpose":"due","party":1},{"source":"players:BJ06","target":"tray:BJ06","cents":50,"purpose":"fee","party":1},{"source":"players:BJ06","target":"banker:BJ06","cents":1500,"purpose":"due","party":101},{"source":"banker:BJ06","target":"tray:BJ06","cents":100,"purpose":"fee","party":7}]}],"raised":[{"id":"01a2cc89-db61-7b7d-a86b-83c52da2786d","code":"bank_not_rotated","gaming_day":"2026-12-29","table":"BJ06","shoe":"01a2cc89-db53-7559-aa78-4cbe4bd12121","round":"01a2cc89-db61-767f-b818-7819115a224a","rule":"bank_rounds","detail":"P-9 banked 2 rounds in a row, and the rules allow 1.","dealer":"D-300"}]}
7	3	round	2026-12-31 14:38:36.450116+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dba2-74b1-bedc-0d08ab5dec1a	\N	{"format":2,"journal":"table/BJ07","number":3,"kind":"round","time":"2026-12-31T14:38:36.450116Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"soleX5vgmiGp74jj9r11iA","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dba2-74b1-bedc-0d08ab5dec1a","data":{"opening":{"number":1,"shoe":"01a2cc89-db99-70eb-948f-4426884254fb","ruleset":{"code":"free_bet","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00","coupon":"10.00","riders":[{"kind":"back","amount":"20.00","player":"P-5"},{"kind":"tip","amount":"1.00"}]}],"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"8S"},{"type":"card","card":"6H"},{"type":"card","card":"8D"},{"type":"card","card":"6C"},{"type":"split","seat":1,"followed_by":[1,2]},{"type":"card","card":"3C"},{"type":"double","seat":1,"followed_by":[1]},{"type":"card","card":"9H"},{"type":"card","card":"TD"},{"type":"stand","seat":1},{"type":"card","card":"TH"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"0.00","1/1":"0.00","1/2":"0.00"}}}}
9	26	count	2026-12-31 14:38:36.995934+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-ddc7-730e-91ff-3d8f8fb874dd	\N	{"format":2,"journal":"table/READ","number":26,"kind":"count","time":"2026-12-31T14:38:36.995934Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"6EDR6dbLRmOBrkhlueP3wQ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-ddc7-730e-91ff-3d8f8fb874dd","data":{"cash":"0.00"}}
4	2	shoe_opened	2026-12-31 14:38:36.172424+00	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	01a2cc89-da8d-7bfb-b84a-312f199b4733	\N	{"format":2,"journal":"table/BJ04","number":2,"kind":"shoe_opened","time":"2026-12-31T14:38:36.172424Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"-G1CduNn-sVjWxHdDoPmAA","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","subject":"01a2cc89-da8d-7bfb-b84a-312f199b4733","data":{"at":"2026-12-29T10:00:00-05:00","ruleset":{"code":"double_exposure","version":1},"rules":{"decks":8,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"exposed","natural_takes":"original","natural_pays":"1:1","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"player","ties":"dealer","player_21_wins":false,"charlie":null,"double_on":"9-11","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":false,"even_money":false,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
4	8	count	2026-12-31 14:38:36.237846+00	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	01a2cc89-dad0-7cc6-a2a3-57141e1b4739	\N	{"format":2,"journal":"table/BJ04","number":8,"kind":"count","time":"2026-12-31T14:38:36.237846Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"DAy6w_QdKlj9OV7BfDEm9Q","shift":"01a2cc89-da7a-7a17-b106-0e5a9f6b22eb","subject":"01a2cc89-dad0-7cc6-a2a3-57141e1b4739","data":{"cash":"0.00"}}
5	4	round	2026-12-31 14:38:36.286795+00	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	01a2cc89-dafe-7e6e-9b24-365c7ad70cb1	\N	{"format":2,"journal":"table/BJ05","number":4,"kind":"round","time":"2026-12-31T14:38:36.286795Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"4LXCDogqJx-_tvFfRuMFpQ","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","subject":"01a2cc89-dafe-7e6e-9b24-365c7ad70cb1","data":{"opening":{"number":2,"shoe":"01a2cc89-daf0-742d-b9f6-06a8b718d42d","ruleset":{"code":"spanish_21","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"5C"},{"type":"card","card":"9D"},{"type":"card","card":"6D"},{"type":"card","card":"KH"},{"type":"double","seat":1},{"type":"card","card":"2C"},{"type":"rescue","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2cc89-daff-7309-a814-751372ecb96c","kind":"round","day":"2026-12-29","period":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","subject":"01a2cc89-dafe-7e6e-9b24-365c7ad70cb1","moves":[{"source":"players:BJ05","target":"tray:BJ05","cents":1000,"purpose":"due","party":1}]}]}
6	1	shift_opened	2026-12-31 14:38:36.351696+00	01a2cc89-db43-7395-852d-abf3b2e37aa4	01a2cc89-db44-7eb6-ac6f-66ec86f12c45	\N	{"format":2,"journal":"table/BJ06","number":1,"kind":"shift_opened","time":"2026-12-31T14:38:36.351696Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"e0YVX_foATdTWhiQi9TdPw","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","subject":"01a2cc89-db44-7eb6-ac6f-66ec86f12c45","data":{"gaming_day":"2026-12-29","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-300","coverage":"full","game":"player_banker","waiting":[],"at":"2026-12-29T10:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-db47-7959-935b-3151d70043a4","kind":"opener","day":"2026-12-29","period":"01a2cc89-db43-7395-852d-abf3b2e37aa4","moves":[{"source":"cage","target":"tray:BJ06","cents":1000000,"purpose":"opener"}]}]}
6	5	shoe_closed	2026-12-31 14:38:36.402018+00	01a2cc89-db43-7395-852d-abf3b2e37aa4	01a2cc89-db53-7559-aa78-4cbe4bd12121	\N	{"format":2,"journal":"table/BJ06","number":5,"kind":"shoe_closed","time":"2026-12-31T14:38:36.402018Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"_hWeYd4Yb1s1C2TBQVZX0Q","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","subject":"01a2cc89-db53-7559-aa78-4cbe4bd12121","data":{}}
6	6	shift_closed	2026-12-31 14:38:36.402018+00	01a2cc89-db43-7395-852d-abf3b2e37aa4	\N	\N	{"format":2,"journal":"table/BJ06","number":6,"kind":"shift_closed","time":"2026-12-31T14:38:36.402018Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"w8GILHA0KK5Ww-0xFRT9wg","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","data":{"chips":{"5":200,"25":160,"100":50},"at":"2026-12-29T12:00:00-05:00"},"posted":[{"id":"01a2cc89-db76-74d7-bf0f-2b978b455857","kind":"closer","day":"2026-12-29","period":"01a2cc89-db43-7395-852d-abf3b2e37aa4","moves":[{"source":"tray:BJ06","target":"over_short:BJ06","cents":300,"purpose":"closer_difference"}]}]}
7	4	round	2026-12-31 14:38:36.456681+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dba8-7c59-967c-c7edb6775b6a	\N	{"format":2,"journal":"table/BJ07","number":4,"kind":"round","time":"2026-12-31T14:38:36.456681Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"G2QW1l9dxFqlKNMBqRXFxQ","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dba8-7c59-967c-c7edb6775b6a","data":{"opening":{"number":2,"shoe":"01a2cc89-db99-70eb-948f-4426884254fb","ruleset":{"code":"free_bet","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"AH"},{"type":"card","card":"9D"},{"type":"card","card":"KS"},{"type":"card","card":"TC"},{"type":"hit","seat":1,"irregular":true},{"type":"card","card":"5S"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2cc89-dba9-7359-8f6c-079b468d2a85","kind":"round","day":"2026-12-29","period":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dba8-7c59-967c-c7edb6775b6a","moves":[{"source":"players:BJ07","target":"tray:BJ07","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-dba9-717b-98d7-54006e7230d4","code":"rule_breach","seat":1,"gaming_day":"2026-12-29","table":"BJ07","shoe":"01a2cc89-db99-70eb-948f-4426884254fb","round":"01a2cc89-dba8-7c59-967c-c7edb6775b6a","detail":"Seat 1 played on with a natural (event 4).","dealer":"D-300"}]}
0	86	ruleset	2026-12-31 14:38:36.488798+00	\N	\N	\N	{"format":2,"journal":"house","number":86,"kind":"ruleset","time":"2026-12-31T14:38:36.488798Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"cz5hvRU1rcZJmLteGT5bDQ","data":{"ruleset":{"code":"free_bet","version":2},"preset":"free_bet","rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":true,"dealer_22":"push","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":"1:1","natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":true,"free_doubles":"9-11","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":true,"hit_split_aces":false,"free_splits":"except_tens","surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{"buster":{"three_cards":"2:1","four_cards":"2:1","five_cards":"4:1","six_cards":"12:1","seven_cards":"50:1","eight_cards_or_more":"250:1"}},"side_bets_up_to_bet":true,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
5	2	shoe_opened	2026-12-31 14:38:36.27105+00	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	01a2cc89-daf0-742d-b9f6-06a8b718d42d	\N	{"format":2,"journal":"table/BJ05","number":2,"kind":"shoe_opened","time":"2026-12-31T14:38:36.271050Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"zrO2U4lQruhItV_PN65i5w","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","subject":"01a2cc89-daf0-742d-b9f6-06a8b718d42d","data":{"at":"2026-12-29T10:00:00-05:00","ruleset":{"code":"spanish_21","version":1},"rules":{"decks":6,"pack":"spanish","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"player","ties":"push","player_21_wins":true,"charlie":null,"double_on":"any_cards","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"all_doubles","max_hands":4,"split_by":"value","resplit_aces":true,"hit_split_aces":true,"free_splits":"none","surrender":"late","insurance":true,"even_money":false,"bonuses":true,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
5	8	count	2026-12-31 14:38:36.323654+00	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	01a2cc89-db26-71aa-8a5f-e73cb9ba2148	\N	{"format":2,"journal":"table/BJ05","number":8,"kind":"count","time":"2026-12-31T14:38:36.323654Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"SQBOahXXA_E1wDoFcovBKQ","shift":"01a2cc89-dae0-711e-9cde-d929d3f9c7c6","subject":"01a2cc89-db26-71aa-8a5f-e73cb9ba2148","data":{"cash":"0.00"}}
6	3	round	2026-12-31 14:38:36.379185+00	01a2cc89-db43-7395-852d-abf3b2e37aa4	01a2cc89-db5b-7525-a2a3-423602e75206	\N	{"format":2,"journal":"table/BJ06","number":3,"kind":"round","time":"2026-12-31T14:38:36.379185Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"31uTPyOydYnLwwgwGBzXew","shift":"01a2cc89-db43-7395-852d-abf3b2e37aa4","subject":"01a2cc89-db5b-7525-a2a3-423602e75206","data":{"opening":{"number":1,"shoe":"01a2cc89-db53-7559-aa78-4cbe4bd12121","ruleset":{"code":"player_banker","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00","fee":"0.50"}],"banker":{"player":"P-9","seat":7,"fee":"1.00"},"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"TS"},{"type":"card","card":"9H"},{"type":"card","card":"KD"},{"type":"card","card":"8C"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2cc89-db5b-79ee-8f8c-ba1fe706a81b","kind":"round","day":"2026-12-29","period":"01a2cc89-db43-7395-852d-abf3b2e37aa4","subject":"01a2cc89-db5b-7525-a2a3-423602e75206","moves":[{"source":"banker:BJ06","target":"players:BJ06","cents":1000,"purpose":"due","party":1},{"source":"players:BJ06","target":"tray:BJ06","cents":50,"purpose":"fee","party":1},{"source":"banker:BJ06","target":"tray:BJ06","cents":100,"purpose":"fee","party":7}]}]}
7	2	shoe_opened	2026-12-31 14:38:36.439947+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-db99-70eb-948f-4426884254fb	\N	{"format":2,"journal":"table/BJ07","number":2,"kind":"shoe_opened","time":"2026-12-31T14:38:36.439947Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"zsCdbx-8K7K0_Zodb-1how","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-db99-70eb-948f-4426884254fb","data":{"at":"2026-12-29T10:00:00-05:00","ruleset":{"code":"free_bet","version":1},"rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":true,"dealer_22":"push","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"9-11","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":true,"hit_split_aces":false,"free_splits":"except_tens","surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
7	6	round	2026-12-31 14:38:36.472154+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbb8-7400-ae47-38f45a0c9b87	\N	{"format":2,"journal":"table/BJ07","number":6,"kind":"round","time":"2026-12-31T14:38:36.472154Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"RV4MigoPYzKlQ0axXCekTQ","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbb8-7400-ae47-38f45a0c9b87","data":{"opening":{"number":4,"shoe":"01a2cc89-db99-70eb-948f-4426884254fb","ruleset":{"code":"free_bet","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"6S"},{"type":"card","card":"9C"},{"type":"card","card":"5D"},{"type":"card","card":"8S"},{"type":"double","seat":1},{"type":"stand","seat":1,"irregular":true},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2cc89-dbb8-7a53-a61e-a500d29dc296","kind":"round","day":"2026-12-29","period":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbb8-7400-ae47-38f45a0c9b87","moves":[{"source":"players:BJ07","target":"tray:BJ07","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-dbb8-78a7-ac67-09ec44b2196e","code":"missing_card","seat":1,"gaming_day":"2026-12-29","table":"BJ07","shoe":"01a2cc89-db99-70eb-948f-4426884254fb","round":"01a2cc89-dbb8-7400-ae47-38f45a0c9b87","detail":"Seat 1 was owed a card when play moved on (event 5). It is settled as it lies.","dealer":"D-300"}]}
7	10	round	2026-12-31 14:38:36.508778+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbdc-7f35-9a6f-10fb805b5ff6	\N	{"format":2,"journal":"table/BJ07","number":10,"kind":"round","time":"2026-12-31T14:38:36.508778Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"h7oSe1gevG0QxTaCiMNkMg","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbdc-7f35-9a6f-10fb805b5ff6","data":{"opening":{"number":6,"shoe":"01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06","ruleset":{"code":"free_bet","version":2},"seats":7,"min_bet":"5.00","max_bet":"2000.00","side_min_bet":"1.00","side_max_bet":"25.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00","side":{"buster":"15.00"},"coupon":"10.00"}],"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"AS"},{"type":"card","card":"6H"},{"type":"card","card":"KD"},{"type":"card","card":"8C"},{"type":"card","card":"2D"},{"type":"card","card":"TH"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"55.00"}}},"posted":[{"id":"01a2cc89-dbdd-7757-b09f-123acb1eb82b","kind":"round","day":"2026-12-29","period":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbdc-7f35-9a6f-10fb805b5ff6","moves":[{"source":"tray:BJ07","target":"players:BJ07","cents":5500,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-dbdd-7574-91f7-2c559e6187a1","code":"bet_out_of_limits","seat":1,"amount":"15.00","gaming_day":"2026-12-29","table":"BJ07","shoe":"01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06","round":"01a2cc89-dbdc-7f35-9a6f-10fb805b5ff6","rule":"side_bets_up_to_bet","detail":"Seat 1 bet 15.00 on buster, above its opening bet of 10.00.","dealer":"D-300"}]}
7	5	round	2026-12-31 14:38:36.465063+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbb1-728c-8408-5c271c64a1c5	\N	{"format":2,"journal":"table/BJ07","number":5,"kind":"round","time":"2026-12-31T14:38:36.465063Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"VXPdjbuTK-LuoN7InQU62A","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbb1-728c-8408-5c271c64a1c5","data":{"opening":{"number":3,"shoe":"01a2cc89-db99-70eb-948f-4426884254fb","ruleset":{"code":"free_bet","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"TH"},{"type":"card","card":"9S"},{"type":"card","card":"QD"},{"type":"card","card":"8H"},{"type":"stand","seat":1},{"type":"card","card":"5H","to":2,"irregular":true},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2cc89-dbb1-791c-ab21-8819acdbec4e","kind":"round","day":"2026-12-29","period":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbb1-728c-8408-5c271c64a1c5","moves":[{"source":"tray:BJ07","target":"players:BJ07","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-dbb1-7777-aac8-62906a77c06d","code":"extra_card","seat":2,"gaming_day":"2026-12-29","table":"BJ07","shoe":"01a2cc89-db99-70eb-948f-4426884254fb","round":"01a2cc89-dbb1-728c-8408-5c271c64a1c5","detail":"The card of event 5 went to seat 2, which has no bet. The round is settled without it.","dealer":"D-300"}]}
7	8	shoe_closed	2026-12-31 14:38:36.499994+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-db99-70eb-948f-4426884254fb	\N	{"format":2,"journal":"table/BJ07","number":8,"kind":"shoe_closed","time":"2026-12-31T14:38:36.499994Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"KOC0ECOpOMmLKuadFaKJEA","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-db99-70eb-948f-4426884254fb","data":{}}
7	9	shoe_opened	2026-12-31 14:38:36.499994+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06	\N	{"format":2,"journal":"table/BJ07","number":9,"kind":"shoe_opened","time":"2026-12-31T14:38:36.499994Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"0aWL7XOToN8f9_zC1uK8YQ","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06","data":{"at":"2026-12-29T11:00:00-05:00","ruleset":{"code":"free_bet","version":2},"rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":true,"dealer_22":"push","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":"1:1","natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":true,"free_doubles":"9-11","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":true,"hit_split_aces":false,"free_splits":"except_tens","surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{"buster":{"three_cards":"2:1","four_cards":"2:1","five_cards":"4:1","six_cards":"12:1","seven_cards":"50:1","eight_cards_or_more":"250:1"}},"side_bets_up_to_bet":true,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
7	16	count	2026-12-31 14:38:36.567694+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dc1b-724e-b429-4c4767d52cce	\N	{"format":2,"journal":"table/BJ07","number":16,"kind":"count","time":"2026-12-31T14:38:36.567694Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"bOIZOW9bB0ai_q6gOJS0Dw","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dc1b-724e-b429-4c4767d52cce","data":{"cash":"0.00","coupons":"20.00"}}
7	17	variances	2026-12-31 14:38:36.567694+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	\N	\N	{"format":2,"journal":"table/BJ07","number":17,"kind":"variances","time":"2026-12-31T14:38:36.567694Z","by":{"id":8,"name":"recounter","badge":"B-recounter","role":"count"},"salt":"yz60Xf_SdwYcFV-5S9j8tQ","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","data":{},"raised":[{"id":"01a2cc89-dc25-7c48-aa15-68d1733cf741","code":"coupon_variance","amount":"10.00","gaming_day":"2026-12-29","table":"BJ07","detail":"The coupons in the box are 10.00 over against those of the rounds.","dealer":"D-300"}]}
9	3	round	2026-12-31 14:38:36.636221+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dc68-7224-af93-8e4cf64f17fc	\N	{"format":2,"journal":"table/READ","number":3,"kind":"round","time":"2026-12-31T14:38:36.636221Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"9oxUCqV4uMJ78t1RpO2Evg","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dc68-7224-af93-8e4cf64f17fc","data":{"opening":{"number":1,"ruleset":{"code":"european","version":2},"rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"none","natural_takes":"busted_plus_one","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"11","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"not_against_ace","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1},"seats":7,"min_bet":"0.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"source":"late","at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"8S"},{"type":"card","card":"6H"},{"type":"card","card":"3C"},{"type":"double","seat":1},{"type":"card","card":"7D"},{"type":"card","card":"KC"},{"type":"card","card":"9H"},{"type":"settle"}],"inferred":{"confidence":0.9833,"alternatives":[{"probability":0.0166,"due":{"1":"10.00"},"events":[{"type":"card","card":"8S"},{"type":"card","card":"6H"},{"type":"card","card":"3C"},{"type":"hit","seat":1},{"type":"card","card":"7D"},{"type":"stand","seat":1},{"type":"card","card":"KC"},{"type":"card","card":"9H"},{"type":"settle"}]},{"probability":0.0,"due":{"1":"-10.00"},"events":[{"type":"card","card":"8S"},{"type":"card","card":"6H"},{"type":"card","card":"3C"},{"type":"hit","seat":1},{"type":"card","card":"7D"},{"type":"hit","seat":1},{"type":"card","card":"KC"},{"type":"card","card":"9H"},{"type":"settle"}]}],"uncertain":"10.00","fits":true,"cut_short":false,"near_gap":false,"cards":["8S","6H","3C","7D","KC","9H"],"wagered":{},"paid":{},"first_event":0,"event_count":7},"outcome":{"engine":1,"status":"settled","due":{"1":"20.00"}}},"posted":[{"id":"01a2cc89-dc7c-720c-b865-6ef40753b2a6","kind":"round","day":"2026-12-29","period":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dc68-7224-af93-8e4cf64f17fc","moves":[{"source":"tray:READ","target":"players:READ","cents":2000,"purpose":"due","party":1}]}]}
9	9	draw	2026-12-31 14:38:36.740296+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dcca-7ec2-9f62-7ce06fa94617	9	{"format":2,"journal":"table/READ","number":9,"kind":"draw","time":"2026-12-31T14:38:36.740296Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"40z4DAmO8VeNPoAtUknrkQ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dcca-7ec2-9f62-7ce06fa94617","data":{"card":"6H","sequence":1,"after_gap":false,"status":"waiting","gap":false,"at":"2026-12-29T12:00:00-05:00","reference":null}}
9	10	round	2026-12-31 14:38:36.740296+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dcb0-7492-83fc-b8d34f24cf48	9	{"format":2,"journal":"table/READ","number":10,"kind":"round","time":"2026-12-31T14:38:36.740296Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"AWcSvQikY-VmTBrlj5qthA","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dcb0-7492-83fc-b8d34f24cf48","data":{"events":[{"type":"card","card":"6H","at":"2026-12-29T12:00:00-05:00"}],"drawn":[{"place":0,"record":9}]}}
9	15	draw	2026-12-31 14:38:36.828549+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dd29-76ca-bdc9-e03bbdf905d2	9	{"format":2,"journal":"table/READ","number":15,"kind":"draw","time":"2026-12-31T14:38:36.828549Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"P1F-k8H6MT2FFbknLxetdg","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dd29-76ca-bdc9-e03bbdf905d2","data":{"card":"9H","sequence":5,"after_gap":false,"status":"waiting","gap":false,"at":"2026-12-29T12:00:00-05:00","reference":null}}
7	7	round	2026-12-31 14:38:36.478792+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbbe-7e88-95b7-3eae161df6d2	\N	{"format":2,"journal":"table/BJ07","number":7,"kind":"round","time":"2026-12-31T14:38:36.478792Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"FqzWir4g6b1mKWXlbXJFiA","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbbe-7e88-95b7-3eae161df6d2","data":{"opening":{"number":5,"shoe":"01a2cc89-db99-70eb-948f-4426884254fb","ruleset":{"code":"free_bet","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"JS"},{"type":"card","card":"9D"},{"type":"card","card":"QS"},{"type":"stand","seat":1,"irregular":true},{"type":"card","card":"8D"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2cc89-dbbf-75bd-b517-e4d9e65bb553","kind":"round","day":"2026-12-29","period":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbbe-7e88-95b7-3eae161df6d2","moves":[{"source":"tray:BJ07","target":"players:BJ07","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-dbbf-73c5-ae40-b3882c6f6b31","code":"dealt_out_of_order","gaming_day":"2026-12-29","table":"BJ07","shoe":"01a2cc89-db99-70eb-948f-4426884254fb","round":"01a2cc89-dbbe-7e88-95b7-3eae161df6d2","rule":"hole_card","detail":"Play began before the dealer had his hole card (event 3).","dealer":"D-300"}]}
7	12	shoe_closed	2026-12-31 14:38:36.524871+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06	\N	{"format":2,"journal":"table/BJ07","number":12,"kind":"shoe_closed","time":"2026-12-31T14:38:36.524871Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"EMlusA4qYg37rk34vdkivA","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06","data":{}}
7	13	shift_closed	2026-12-31 14:38:36.524871+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	\N	\N	{"format":2,"journal":"table/BJ07","number":13,"kind":"shift_closed","time":"2026-12-31T14:38:36.524871Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"hBxdvfdggVrvDd5RvosyAQ","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","data":{"chips":{"5":200,"25":160,"100":50},"at":"2026-12-29T12:00:00-05:00"},"posted":[{"id":"01a2cc89-dbf2-77f0-939e-6ff83a2a93c9","kind":"closer","day":"2026-12-29","period":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","moves":[{"source":"tray:BJ07","target":"over_short:BJ07","cents":9500,"purpose":"closer_difference"}]}]}
7	14	variances	2026-12-31 14:38:36.524871+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	\N	\N	{"format":2,"journal":"table/BJ07","number":14,"kind":"variances","time":"2026-12-31T14:38:36.524871Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"FfpG7yK0g7HFok4bMkM_-w","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","data":{},"raised":[{"id":"01a2cc89-dbfa-7993-a754-afeca6b805b5","code":"tray_variance","amount":"95.00","gaming_day":"2026-12-29","table":"BJ07","detail":"The tray is 95.00 short.","dealer":"D-300"}]}
9	1	shift_opened	2026-12-31 14:38:36.603071+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dc3f-758c-a669-e59a5bfbbc32	\N	{"format":2,"journal":"table/READ","number":1,"kind":"shift_opened","time":"2026-12-31T14:38:36.603071Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"MuDnF7osaTFPXSGRDoTKRw","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dc3f-758c-a669-e59a5bfbbc32","data":{"gaming_day":"2026-12-29","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-300","coverage":"full","game":"european","waiting":[],"at":"2026-12-29T10:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-dc41-7954-8893-26d03a9ce6d9","kind":"opener","day":"2026-12-29","period":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","moves":[{"source":"cage","target":"tray:READ","cents":1000000,"purpose":"opener"}]}]}
9	5	standing_bets_set	2026-12-31 14:38:36.692893+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	\N	{"format":2,"journal":"table/READ","number":5,"kind":"standing_bets_set","time":"2026-12-31T14:38:36.692893Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"jRjSJfTipw_-OD7LqrJ0fw","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","data":{"bets":[{"seat":1,"amount":"10.00"}]}}
9	13	draw	2026-12-31 14:38:36.783982+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dcfb-729f-a832-991b904a613e	9	{"format":2,"journal":"table/READ","number":13,"kind":"draw","time":"2026-12-31T14:38:36.783982Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"n3y0hmv4krbVbIQM5Rb6CA","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dcfb-729f-a832-991b904a613e","data":{"card":"7D","sequence":3,"after_gap":false,"status":"waiting","gap":false,"at":"2026-12-29T12:00:00-05:00","reference":null}}
9	17	draw	2026-12-31 14:38:36.866136+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dd4a-7557-92f5-741e522d45c3	9	{"format":2,"journal":"table/READ","number":17,"kind":"draw","time":"2026-12-31T14:38:36.866136Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"3jrrKT0tCZIhWf2B9XS8Qw","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dd4a-7557-92f5-741e522d45c3","data":{"card":"2S","sequence":6,"after_gap":false,"status":"waiting","gap":false,"at":"2026-12-29T13:00:00-05:00","reference":null}}
9	18	round	2026-12-31 14:38:36.866136+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dcb0-7492-83fc-b8d34f24cf48	9	{"format":2,"journal":"table/READ","number":18,"kind":"round","time":"2026-12-31T14:38:36.866136Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"YyQkUV20GvvUsYRmObaqGw","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dcb0-7492-83fc-b8d34f24cf48","data":{"events":[{"type":"double","seat":1},{"type":"card","card":"7D","to":1,"at":"2026-12-29T17:00:00Z"},{"type":"card","card":"KC","at":"2026-12-29T17:00:00Z"},{"type":"card","card":"9H","at":"2026-12-29T17:00:00Z"},{"type":"settle"}],"drawn":[{"place":1,"record":13},{"place":2,"record":14},{"place":3,"record":15}],"inferred":{"confidence":0.9833,"alternatives":[{"probability":0.0166,"due":{"1":"10.00"},"events":[{"type":"card","card":"8S"},{"type":"card","card":"6H"},{"type":"card","card":"3C"},{"type":"hit","seat":1},{"type":"card","card":"7D","to":1},{"type":"stand","seat":1},{"type":"card","card":"KC"},{"type":"card","card":"9H"},{"type":"settle"}]},{"probability":0.0,"due":{"1":"-10.00"},"events":[{"type":"card","card":"8S"},{"type":"card","card":"6H"},{"type":"card","card":"3C"},{"type":"hit","seat":1},{"type":"card","card":"7D","to":1},{"type":"hit","seat":1},{"type":"card","card":"KC"},{"type":"card","card":"9H"},{"type":"settle"}]}],"uncertain":"10.00","fits":true,"cut_short":false,"near_gap":false,"cards":["8S","6H","3C","7D","KC","9H"],"wagered":{},"paid":{},"first_event":4,"event_count":4},"outcome":{"engine":1,"status":"settled","due":{"1":"20.00"}}},"posted":[{"id":"01a2cc89-dd4d-7975-8ed3-208c4a61d546","kind":"round","day":"2026-12-29","period":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dcb0-7492-83fc-b8d34f24cf48","moves":[{"source":"tray:READ","target":"players:READ","cents":2000,"purpose":"due","party":1}]}]}
9	19	round	2026-12-31 14:38:36.866136+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8	9	{"format":2,"journal":"table/READ","number":19,"kind":"round","time":"2026-12-31T14:38:36.866136Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"WKYTrg9teP-2eXi4zs7VYw","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8","data":{"opening":{"number":3,"shoe":"01a2cc89-dc4f-7d30-9278-dc0b19bc8493","ruleset":{"code":"european","version":2},"seats":7,"min_bet":"0.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-29T13:00:00-05:00","decisions":"inferred","assumed":true},"events":[{"type":"card","card":"2S","at":"2026-12-29T13:00:00-05:00"}],"drawn":[{"place":0,"record":17}]}}
7	11	round	2026-12-31 14:38:36.508778+00	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbdd-7afb-be19-afacf128a61d	\N	{"format":2,"journal":"table/BJ07","number":11,"kind":"round","time":"2026-12-31T14:38:36.508778Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"w7ks_HFV48KTi0cJ6t0fVA","shift":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbdd-7afb-be19-afacf128a61d","data":{"opening":{"number":7,"shoe":"01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06","ruleset":{"code":"free_bet","version":2},"seats":7,"min_bet":"5.00","max_bet":"2000.00","side_min_bet":"1.00","side_max_bet":"25.00","dealer":"D-300","bets":[{"seat":1,"amount":"50.00","side":{"buster":"50.00"}}],"at":"2026-12-29T11:00:00-05:00"},"events":[{"type":"card","card":"AD"},{"type":"card","card":"9H"},{"type":"card","card":"8D"},{"type":"card","card":"8H"},{"type":"double","seat":1},{"type":"card","card":"2S"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-150.00"}}},"posted":[{"id":"01a2cc89-dbde-7150-aec6-2d5775453e41","kind":"round","day":"2026-12-29","period":"01a2cc89-db87-7f4e-9828-ae3ab240d2a1","subject":"01a2cc89-dbdd-7afb-be19-afacf128a61d","moves":[{"source":"players:BJ07","target":"tray:BJ07","cents":15000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-dbdd-7fae-a5f5-708846711fff","code":"bet_out_of_limits","seat":1,"amount":"50.00","gaming_day":"2026-12-29","table":"BJ07","shoe":"01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06","round":"01a2cc89-dbdd-7afb-be19-afacf128a61d","detail":"Seat 1 bet 50.00 on buster, above the table's maximum of 25.00 for a side bet.","dealer":"D-300"}]}
0	87	table_added	2026-12-31 14:38:36.59088+00	\N	\N	\N	{"format":2,"journal":"house","number":87,"kind":"table_added","time":"2026-12-31T14:38:36.590880Z","by":{"id":1,"name":"admin","badge":"admin","role":"admin"},"salt":"a8kkiNlX6p4JOwwfooGyOg","data":{"table":"READ","ruleset":"european","seats":7,"min_bet":"0.00","max_bet":null,"retired":false,"rounds_per_hour":60,"side_min_bet":null,"side_max_bet":null,"decisions":"inferred","round_pause":600.0}}
9	4	round	2026-12-31 14:38:36.677338+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dc68-7224-af93-8e4cf64f17fc	\N	{"format":2,"journal":"table/READ","number":4,"kind":"round","time":"2026-12-31T14:38:36.677338Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"gnlAzowiK6hXEWgSwjZ6cA","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dc68-7224-af93-8e4cf64f17fc","data":{"events":[{"type":"payout","seat":1,"paid":"10.00"}],"inferred":{"confidence":1.0,"alternatives":[],"uncertain":"0.00","fits":true,"cut_short":false,"near_gap":false,"cards":["8S","6H","3C","7D","KC","9H"],"wagered":{},"paid":{"1":"10.00"},"first_event":0,"event_count":8},"reread":[{"type":"card","card":"8S"},{"type":"card","card":"6H"},{"type":"card","card":"3C"},{"type":"hit","seat":1},{"type":"card","card":"7D"},{"type":"stand","seat":1},{"type":"card","card":"KC"},{"type":"card","card":"9H"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"},"paid":{"1":"10.00"}}},"posted":[{"id":"01a2cc89-dc89-7bec-83a9-616b193349be","kind":"round_corrected","day":"2026-12-29","period":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dc68-7224-af93-8e4cf64f17fc","moves":[{"source":"players:READ","target":"tray:READ","cents":1000,"purpose":"due","party":1}]}]}
9	11	draw	2026-12-31 14:38:36.75797+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dce1-7da0-9c31-c651a9a2c0cf	9	{"format":2,"journal":"table/READ","number":11,"kind":"draw","time":"2026-12-31T14:38:36.757970Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"1nmK0lhoLwJ9FkZ89N1FgA","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dce1-7da0-9c31-c651a9a2c0cf","data":{"card":"3C","sequence":2,"after_gap":false,"status":"waiting","gap":false,"at":"2026-12-29T12:00:00-05:00","reference":null}}
9	12	round	2026-12-31 14:38:36.75797+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dcb0-7492-83fc-b8d34f24cf48	9	{"format":2,"journal":"table/READ","number":12,"kind":"round","time":"2026-12-31T14:38:36.757970Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"KpupzOpbS82Yr-K67zz0nw","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dcb0-7492-83fc-b8d34f24cf48","data":{"events":[{"type":"card","card":"3C","at":"2026-12-29T12:00:00-05:00"}],"drawn":[{"place":0,"record":11}]}}
9	16	round	2026-12-31 14:38:36.855791+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dcb0-7492-83fc-b8d34f24cf48	\N	{"format":2,"journal":"table/READ","number":16,"kind":"round","time":"2026-12-31T14:38:36.855791Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"26QCz9KW_zwJgheIQaJhGg","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dcb0-7492-83fc-b8d34f24cf48","data":{"events":[{"type":"hold","event":{"type":"card","card":"7D","to":1},"waiting":3}]}}
9	25	count	2026-12-31 14:38:36.976783+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-ddb5-77f5-9ae4-cde746893e71	\N	{"format":2,"journal":"table/READ","number":25,"kind":"count","time":"2026-12-31T14:38:36.976783Z","by":{"id":7,"name":"counter","badge":"B-counter","role":"count"},"salt":"aBSH-vs-TYCycIv1yTmJQg","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-ddb5-77f5-9ae4-cde746893e71","data":{"cash":"0.00"}}
0	90	repayment	2026-12-31 14:38:37.068136+00	\N	01a2cc89-de12-74ac-a19a-de9c5cd0198f	\N	{"format":2,"journal":"house","number":90,"kind":"repayment","time":"2026-12-31T14:38:37.068136Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"jCWdw-a9jaAFYjA0x1wbbA","subject":"01a2cc89-de12-74ac-a19a-de9c5cd0198f","data":{"tender":"check","amount":"50.00","table":null,"shift":null,"marker":1,"marker_id":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","player":"P-2","at":"2026-12-29T15:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-de16-732f-bf73-d574eef81373","kind":"repayment","day":"2026-12-29","subject":"01a2cc89-de12-74ac-a19a-de9c5cd0198f","moves":[{"source":"patrons_checks","target":"cage_checks","cents":5000,"purpose":"repayment"},{"source":"cage_markers","target":"patrons_credit","cents":5000,"purpose":"repayment"}]}]}
0	94	marker_written_off	2026-12-31 14:38:37.13121+00	\N	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c	\N	{"format":2,"journal":"house","number":94,"kind":"marker_written_off","time":"2026-12-31T14:38:37.131210Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"sXhAPCQ0eA_5k-gxYfXDcg","subject":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","data":{"at":null,"reference":null,"marker":1,"table":"BJ01","player":"P-2","owed":"200.00","reason":"not traced","asking":{"change":"write_off","correction":null,"reason":"not traced","buy_in":"01a2cc89-c304-786d-bce3-1a57563d1324","owed":"200.00","by":"cage","badge":"B-cage","role":"cage","at":"2026-12-31T14:38:37.117713Z"}},"posted":[{"id":"01a2cc89-de4f-71b4-85e8-2f1cfb087cdd","kind":"marker_written_off","day":"2026-12-31","subject":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","memo":"Marker 1: not traced","moves":[{"source":"cage_markers","target":"written_off","cents":20000,"purpose":"write_off"}]}]}
4	9	shift_opened	2026-12-31 14:38:37.201696+00	01a2cc89-de95-7687-9417-2eca73d17d46	01a2cc89-de96-7872-adeb-492030a8b367	\N	{"format":2,"journal":"table/BJ04","number":9,"kind":"shift_opened","time":"2026-12-31T14:38:37.201696Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"9nsxPlOewur1w26YKpbJwA","shift":"01a2cc89-de95-7687-9417-2eca73d17d46","subject":"01a2cc89-de96-7872-adeb-492030a8b367","data":{"gaming_day":"2026-12-31","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-114","coverage":"full","game":"double_exposure","waiting":[],"at":null,"reference":null}}
5	22	round	2026-12-31 14:38:37.342015+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-df10-790f-9357-6620750fdc7f	9	{"format":2,"journal":"table/BJ05","number":22,"kind":"round","time":"2026-12-31T14:38:37.342015Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"sj0uK4TahmX8uPTdci8d-w","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-df10-790f-9357-6620750fdc7f","data":{"events":[{"type":"card","card":"9H"}],"drawn":[{"place":0,"record":21}]}}
9	2	shoe_opened	2026-12-31 14:38:36.620758+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	\N	{"format":2,"journal":"table/READ","number":2,"kind":"shoe_opened","time":"2026-12-31T14:38:36.620758Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"u4A1ADdWJTtqEEQCNOF7fQ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dc4f-7d30-9278-dc0b19bc8493","data":{"at":"2026-12-29T10:00:00-05:00","ruleset":{"code":"european","version":2},"rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"none","natural_takes":"busted_plus_one","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"11","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"not_against_ace","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
9	6	draw	2026-12-31 14:38:36.707509+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dcaf-7fde-bc61-fa0968c8c5d3	9	{"format":2,"journal":"table/READ","number":6,"kind":"draw","time":"2026-12-31T14:38:36.707509Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"3gRclBpIRxlyeJ0yrbZNcA","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dcaf-7fde-bc61-fa0968c8c5d3","data":{"card":"8S","sequence":0,"after_gap":false,"status":"waiting","gap":false,"at":"2026-12-29T12:00:00-05:00","reference":null}}
9	7	coverage_changed	2026-12-31 14:38:36.707509+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	\N	9	{"format":2,"journal":"table/READ","number":7,"kind":"coverage_changed","time":"2026-12-31T14:38:36.707509Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"gVv58_sQGeIQGTyGANqKlA","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","data":{"coverage":"partial","reason":"A round has the table's standing bets, which nobody saw.","automatic":true}}
9	8	round	2026-12-31 14:38:36.707509+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dcb0-7492-83fc-b8d34f24cf48	9	{"format":2,"journal":"table/READ","number":8,"kind":"round","time":"2026-12-31T14:38:36.707509Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"4v3GQ-n2pscWuKDHqEG7dw","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dcb0-7492-83fc-b8d34f24cf48","data":{"opening":{"number":2,"shoe":"01a2cc89-dc4f-7d30-9278-dc0b19bc8493","ruleset":{"code":"european","version":2},"seats":7,"min_bet":"0.00","dealer":"D-300","bets":[{"seat":1,"amount":"10.00"}],"at":"2026-12-29T12:00:00-05:00","decisions":"inferred","assumed":true},"events":[{"type":"card","card":"8S","at":"2026-12-29T12:00:00-05:00"}],"drawn":[{"place":0,"record":6}]}}
9	14	draw	2026-12-31 14:38:36.807994+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dd11-79b8-a92f-2998620ecf9d	9	{"format":2,"journal":"table/READ","number":14,"kind":"draw","time":"2026-12-31T14:38:36.807994Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"sFI0KaFhj5xo4ocbfV8GZg","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dd11-79b8-a92f-2998620ecf9d","data":{"card":"KC","sequence":4,"after_gap":false,"status":"waiting","gap":false,"at":"2026-12-29T12:00:00-05:00","reference":null}}
9	20	draw	2026-12-31 14:38:36.900199+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dd6b-70c6-96b0-b1d24ec3f3a8	9	{"format":2,"journal":"table/READ","number":20,"kind":"draw","time":"2026-12-31T14:38:36.900199Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"2mZjBCSgroBp2D0hjsru5g","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dd6b-70c6-96b0-b1d24ec3f3a8","data":{"card":"3S","sequence":8,"after_gap":false,"status":"waiting","gap":true,"at":"2026-12-29T13:00:00-05:00","reference":null},"raised":[{"id":"01a2cc89-dd6b-719c-847b-89ac85f6f683","code":"unplaced_card","gaming_day":"2026-12-29","table":"READ","shoe":"01a2cc89-dc4f-7d30-9278-dc0b19bc8493","detail":"A card is missing before a drawn card: its sequence 8 comes after a gap, as 7 has not come. Check the rounds on either side of it.","dealer":"D-300"}]}
0	88	marker_to_cage	2026-12-31 14:38:37.023332+00	\N	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c	\N	{"format":2,"journal":"house","number":88,"kind":"marker_to_cage","time":"2026-12-31T14:38:37.023332Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"7YGN7zC-89qoIhbkSP7gtA","subject":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","data":{"marker":1,"at":"2026-12-29T13:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-dde2-7af7-8845-5f3735787512","kind":"marker_to_cage","day":"2026-12-31","subject":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","moves":[{"source":"markers:BJ01","target":"cage_markers","cents":40000,"purpose":"to_cage"}]}]}
0	92	marker_signature_withdrawn	2026-12-31 14:38:37.105674+00	\N	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c	\N	{"format":2,"journal":"house","number":92,"kind":"marker_signature_withdrawn","time":"2026-12-31T14:38:37.105674Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"hUJmKS62wX-r9f-oD-um9w","subject":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","data":{"at":null,"reference":null,"marker":1,"table":"BJ01","player":"P-2","owed":"200.00","reason":"one more letter","asking":{"change":"write_off","correction":null,"reason":"not traced","buy_in":"01a2cc89-c304-786d-bce3-1a57563d1324","owed":"200.00","by":"cage","badge":"B-cage","role":"cage","at":"2026-12-31T14:38:37.091462Z"},"lapsed":false}}
1	110	shift_opened	2026-12-31 14:38:37.161977+00	01a2cc89-de6d-7a7b-b713-5d17a46a213d	01a2cc89-de6e-7c91-9262-177320e36cfc	\N	{"format":2,"journal":"table/BJ01","number":110,"kind":"shift_opened","time":"2026-12-31T14:38:37.161977Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"0AMsFE24VLFahHI7XcrIlA","shift":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","subject":"01a2cc89-de6e-7c91-9262-177320e36cfc","data":{"gaming_day":"2026-12-31","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-114","coverage":"full","game":"shoe","waiting":[],"at":null,"reference":null},"posted":[{"id":"01a2cc89-de71-7407-8e84-a318e933c9a1","kind":"opener","day":"2026-12-31","period":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","moves":[{"source":"over_short:BJ01","target":"tray:BJ01","cents":10000,"purpose":"opener_difference"}]}]}
1	111	variances	2026-12-31 14:38:37.161977+00	01a2cc89-de6d-7a7b-b713-5d17a46a213d	\N	\N	{"format":2,"journal":"table/BJ01","number":111,"kind":"variances","time":"2026-12-31T14:38:37.161977Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"YV-S9fJbvWsxhAzmSo1r-w","shift":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","data":{},"raised":[{"id":"01a2cc89-de75-74b3-bc69-b26885ddc3fe","code":"opener_differs","amount":"100.00","gaming_day":"2026-12-31","table":"BJ01","detail":"The opener is 10000.00, and the last closer was 9900.00."}]}
5	21	draw	2026-12-31 14:38:37.342015+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-df1e-7133-b610-916eff4508e2	9	{"format":2,"journal":"table/BJ05","number":21,"kind":"draw","time":"2026-12-31T14:38:37.342015Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"Cq20CTZHimkqfHWJgWtdOA","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-df1e-7133-b610-916eff4508e2","data":{"card":"9H","sequence":2,"after_gap":false,"status":"waiting","gap":false,"at":null,"reference":null}}
9	21	round	2026-12-31 14:38:36.926106+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8	\N	{"format":2,"journal":"table/READ","number":21,"kind":"round","time":"2026-12-31T14:38:36.926106Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"v5GmURLnJsFPbJhZExiHBQ","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8","data":{"events":[{"type":"burn","card":"3S","at":"2026-12-29T18:00:00Z"},{"type":"void","reason":"The shoe failed to read a card of this round, or the card did not arrive."}],"drawn":[{"place":0,"record":20}],"inferred":{"confidence":0.0,"alternatives":[],"uncertain":"0.00","fits":false,"cut_short":false,"near_gap":false,"cards":["2S","3S"],"wagered":{},"paid":{},"first_event":1,"event_count":0},"outcome":{"engine":1,"status":"void","due":{"1":"0.00"}}},"raised":[{"id":"01a2cc89-dd80-7aab-bb19-7779f84ddf12","code":"voided","gaming_day":"2026-12-29","table":"READ","shoe":"01a2cc89-dc4f-7d30-9278-dc0b19bc8493","round":"01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8","detail":"The round was voided: The shoe failed to read a card of this round, or the card did not arrive.","dealer":"D-300"},{"id":"01a2cc89-dd80-7c93-bb9b-bb41559008b3","code":"cards_do_not_fit","gaming_day":"2026-12-29","table":"READ","shoe":"01a2cc89-dc4f-7d30-9278-dc0b19bc8493","round":"01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8","detail":"The shoe failed to read a card of this round, or the card did not arrive. The round is void, and its cards are kept. Enter it again as it was played.","dealer":"D-300"}]}
9	22	shoe_closed	2026-12-31 14:38:36.926106+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	\N	{"format":2,"journal":"table/READ","number":22,"kind":"shoe_closed","time":"2026-12-31T14:38:36.926106Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"WsIXKEFO9rZNhXRRj1ONpA","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dc4f-7d30-9278-dc0b19bc8493","data":{}}
9	23	shift_closed	2026-12-31 14:38:36.926106+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	\N	\N	{"format":2,"journal":"table/READ","number":23,"kind":"shift_closed","time":"2026-12-31T14:38:36.926106Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"0aqFalYPAvOlTUw_Ai2jfA","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","data":{"chips":{"5":200,"25":160,"100":50},"at":"2026-12-29T14:00:00-05:00"},"posted":[{"id":"01a2cc89-dd92-719f-8f1d-e2b15df5c98c","kind":"closer","day":"2026-12-29","period":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","moves":[{"source":"over_short:READ","target":"tray:READ","cents":3000,"purpose":"closer_difference"}]}]}
9	24	unrecorded_play	2026-12-31 14:38:36.926106+00	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	\N	\N	{"format":2,"journal":"table/READ","number":24,"kind":"unrecorded_play","time":"2026-12-31T14:38:36.926106Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"MhFMEj6d_bdkaJtCeefSNg","shift":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","data":{},"posted":[{"id":"01a2cc89-dd98-752b-ab7e-7280c6f8749d","kind":"unrecorded_play","day":"2026-12-29","period":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","subject":"01a2cc89-dc3e-7562-9872-ba0a7e6e07d8","moves":[{"source":"players:READ","target":"over_short:READ","cents":3000,"purpose":"unrecorded"}]}]}
0	91	marker_signed	2026-12-31 14:38:37.091462+00	\N	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c	\N	{"format":2,"journal":"house","number":91,"kind":"marker_signed","time":"2026-12-31T14:38:37.091462Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"PMOac3Q2WtsAjQRQsv7xMA","subject":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","data":{"at":null,"reference":null,"marker":1,"table":"BJ01","player":"P-2","owed":"200.00","reason":"not traced","asking":{"change":"write_off","correction":null,"reason":"not traced","buy_in":"01a2cc89-c304-786d-bce3-1a57563d1324","owed":"200.00","by":"cage","badge":"B-cage","role":"cage","at":"2026-12-31T14:38:37.091462Z"},"second":false}}
0	95	marker_write_off_reversed	2026-12-31 14:38:37.148331+00	\N	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c	\N	{"format":2,"journal":"house","number":95,"kind":"marker_write_off_reversed","time":"2026-12-31T14:38:37.148331Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"PLgY4dKBrJpxdiMqrDisdw","subject":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","data":{"at":null,"reference":null,"marker":1,"table":"BJ01","player":"P-2","owed":"0.00","reason":"came in to pay","amount":"200.00"},"posted":[{"id":"01a2cc89-de63-7851-bdbc-6b288ba4de18","kind":"marker_write_off_reversed","day":"2026-12-31","subject":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","memo":"Marker 1: came in to pay","moves":[{"source":"written_off","target":"cage_markers","cents":20000,"purpose":"write_off"}]}]}
3	14	shift_opened	2026-12-31 14:38:37.220531+00	01a2cc89-dea8-70aa-a60f-6aeb5523690a	01a2cc89-dea9-7276-8469-c8c7a42aba20	\N	{"format":2,"journal":"table/BJ03","number":14,"kind":"shift_opened","time":"2026-12-31T14:38:37.220531Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"qPgqaMJmCIKDjw2IF3mQVg","shift":"01a2cc89-dea8-70aa-a60f-6aeb5523690a","subject":"01a2cc89-dea9-7276-8469-c8c7a42aba20","data":{"gaming_day":"2026-12-31","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-114","coverage":"full","game":"european","waiting":[],"at":null,"reference":null}}
5	13	shoe_closed	2026-12-31 14:38:37.263475+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-deb8-7005-bc5e-b3ed90db90bd	\N	{"format":2,"journal":"table/BJ05","number":13,"kind":"shoe_closed","time":"2026-12-31T14:38:37.263475Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"k3t2Svybjnluf_TuiP7Ibg","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-deb8-7005-bc5e-b3ed90db90bd","data":{}}
5	14	shoe_opened	2026-12-31 14:38:37.263475+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-ded1-78ed-a1de-67019aa6b92e	\N	{"format":2,"journal":"table/BJ05","number":14,"kind":"shoe_opened","time":"2026-12-31T14:38:37.263475Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"YwUjSS0vPDKAlMZSgGjpGw","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-ded1-78ed-a1de-67019aa6b92e","data":{"ruleset":{"code":"spanish_21","version":1},"rules":{"decks":6,"pack":"spanish","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"player","ties":"push","player_21_wins":true,"charlie":null,"double_on":"any_cards","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"all_doubles","max_hands":4,"split_by":"value","resplit_aces":true,"hit_split_aces":true,"free_splits":"none","surrender":"late","insurance":true,"even_money":false,"bonuses":true,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
5	16	refusal_told	2026-12-31 14:38:37.31278+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-ded1-78ed-a1de-67019aa6b92e	9	{"format":2,"journal":"table/BJ05","number":16,"kind":"refusal_told","time":"2026-12-31T14:38:37.312780Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"Hh3KquQb2bIurDBJyTuFRA","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-ded1-78ed-a1de-67019aa6b92e","data":{},"raised":[{"id":"01a2cc89-df00-7eaa-9fca-f935e0345561","code":"card_exposed","gaming_day":"2026-12-31","table":"BJ05","shoe":"01a2cc89-ded1-78ed-a1de-67019aa6b92e","detail":"A request was refused that might have been taken with other secret cards, so the refusal told something of them (journal record 16).","dealer":"D-114"}]}
0	89	repayment	2026-12-31 14:38:37.037895+00	\N	01a2cc89-ddf2-7240-a4aa-fc0defc04cdf	\N	{"format":2,"journal":"house","number":89,"kind":"repayment","time":"2026-12-31T14:38:37.037895Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"RR7w1pJgA3A88a6lvOWgtQ","subject":"01a2cc89-ddf2-7240-a4aa-fc0defc04cdf","data":{"tender":"cash","amount":"150.00","table":null,"shift":null,"marker":1,"marker_id":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","player":"P-2","at":"2026-12-29T14:00:00-05:00","reference":null},"posted":[{"id":"01a2cc89-ddff-71cb-90e1-9398584d253c","kind":"repayment","day":"2026-12-29","subject":"01a2cc89-ddf2-7240-a4aa-fc0defc04cdf","moves":[{"source":"patrons_cash","target":"cage_cash","cents":15000,"purpose":"repayment"},{"source":"cage_markers","target":"patrons_credit","cents":15000,"purpose":"repayment"}]}]}
0	93	marker_signed	2026-12-31 14:38:37.117713+00	\N	01a2cc89-c300-7ffa-bc79-1ce8dbb7013c	\N	{"format":2,"journal":"house","number":93,"kind":"marker_signed","time":"2026-12-31T14:38:37.117713Z","by":{"id":5,"name":"cage","badge":"B-cage","role":"cage"},"salt":"9N-Lsu9pc2PCwWbR9k_uwg","subject":"01a2cc89-c300-7ffa-bc79-1ce8dbb7013c","data":{"at":null,"reference":null,"marker":1,"table":"BJ01","player":"P-2","owed":"200.00","reason":"not traced","asking":{"change":"write_off","correction":null,"reason":"not traced","buy_in":"01a2cc89-c304-786d-bce3-1a57563d1324","owed":"200.00","by":"cage","badge":"B-cage","role":"cage","at":"2026-12-31T14:38:37.117713Z"},"second":false}}
5	10	shift_opened	2026-12-31 14:38:37.18276+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-de83-75ca-9704-487ccefe0cab	\N	{"format":2,"journal":"table/BJ05","number":10,"kind":"shift_opened","time":"2026-12-31T14:38:37.182760Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"KHxrS4nwUK2o4FS7lJbu-Q","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-de83-75ca-9704-487ccefe0cab","data":{"gaming_day":"2026-12-31","rolled_from":null,"chips":{"5":200,"25":160,"100":50},"dealer":"D-114","coverage":"full","game":"spanish_21","waiting":[],"at":null,"reference":null}}
5	12	round	2026-12-31 14:38:37.247245+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-debf-76ad-b0f9-0b42dbf82093	\N	{"format":2,"journal":"table/BJ05","number":12,"kind":"round","time":"2026-12-31T14:38:37.247245Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"S5p809vkI0brKyPxbxJlRQ","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-debf-76ad-b0f9-0b42dbf82093","data":{"opening":{"number":3,"shoe":"01a2cc89-deb8-7005-bc5e-b3ed90db90bd","ruleset":{"code":"spanish_21","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00","player":"P-3"}]},"events":[{"type":"card","card":"2S"},{"type":"card","card":"3S"},{"type":"card","card":"4S"},{"type":"card","card":"5S"},{"type":"hit","seat":1},{"type":"card","card":"6S"},{"type":"hit","seat":1},{"type":"card","card":"7S"},{"type":"stand","seat":1},{"type":"card","card":"8S"},{"type":"card","card":"9S"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"10.00"}}},"posted":[{"id":"01a2cc89-dec0-70e0-89bf-062be7a8ecee","kind":"round","day":"2026-12-31","period":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-debf-76ad-b0f9-0b42dbf82093","moves":[{"source":"tray:BJ05","target":"players:BJ05","cents":1000,"purpose":"due","party":1}]}],"raised":[{"id":"01a2cc89-debf-7f2c-be93-c0254c45475b","code":"barred_patron","seat":1,"gaming_day":"2026-12-31","table":"BJ05","shoe":"01a2cc89-deb8-7005-bc5e-b3ed90db90bd","round":"01a2cc89-debf-76ad-b0f9-0b42dbf82093","detail":"The patron with card P-3 is barred. They bet at BJ05.","dealer":"D-114","player":"P-3","patron":"01a2cc89-c0b2-7c00-a84e-aa9727d86045"}]}
3	15	shoe_opened	2026-12-31 14:38:37.277856+00	01a2cc89-dea8-70aa-a60f-6aeb5523690a	01a2cc89-dedf-7057-96bf-fb13894a09f0	\N	{"format":2,"journal":"table/BJ03","number":15,"kind":"shoe_opened","time":"2026-12-31T14:38:37.277856Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"F2itAufcCM69NmnjGseoRw","shift":"01a2cc89-dea8-70aa-a60f-6aeb5523690a","subject":"01a2cc89-dedf-7057-96bf-fb13894a09f0","data":{"ruleset":{"code":"european","version":2},"rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"none","natural_takes":"busted_plus_one","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"11","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"not_against_ace","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
5	18	round	2026-12-31 14:38:37.328417+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-df10-790f-9357-6620750fdc7f	9	{"format":2,"journal":"table/BJ05","number":18,"kind":"round","time":"2026-12-31T14:38:37.328417Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"yJjGc8KXXQ-bk0orKDovoA","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-df10-790f-9357-6620750fdc7f","data":{"opening":{"number":4,"shoe":"01a2cc89-ded1-78ed-a1de-67019aa6b92e","ruleset":{"code":"spanish_21","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-114","bets":[]},"events":[{"type":"bet","seat":2,"amount":"10.00"}]}}
5	25	draw	2026-12-31 14:38:37.351711+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-df27-7c56-b310-baee4d723d18	9	{"format":2,"journal":"table/BJ05","number":25,"kind":"draw","time":"2026-12-31T14:38:37.351711Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"M5bSmBKkRVshVj60nr_aVg","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-df27-7c56-b310-baee4d723d18","data":{"card":"8C","sequence":4,"after_gap":false,"status":"waiting","gap":false,"at":null,"reference":null}}
5	26	round	2026-12-31 14:38:37.351711+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-df10-790f-9357-6620750fdc7f	9	{"format":2,"journal":"table/BJ05","number":26,"kind":"round","time":"2026-12-31T14:38:37.351711Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"Zw2AeROl4G5Gq1I7z5OdAQ","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-df10-790f-9357-6620750fdc7f","data":{"events":[{"type":"card","card":"8C"}],"drawn":[{"place":0,"record":25}]}}
3	17	round	2026-12-31 14:38:37.378108+00	01a2cc89-dea8-70aa-a60f-6aeb5523690a	01a2cc89-df43-7d21-9f38-64012f032e29	\N	{"format":2,"journal":"table/BJ03","number":17,"kind":"round","time":"2026-12-31T14:38:37.378108Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"A8Ox1qmy3N7Fy5s0DaZvGg","shift":"01a2cc89-dea8-70aa-a60f-6aeb5523690a","subject":"01a2cc89-df43-7d21-9f38-64012f032e29","data":{"opening":{"number":5,"shoe":"01a2cc89-dedf-7057-96bf-fb13894a09f0","ruleset":{"code":"european","version":2},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"}]},"events":[{"type":"card","card":"TS"},{"type":"card","card":"9H"},{"type":"card","card":"7D"},{"type":"stand","seat":1},{"type":"card","card":"KC"},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2cc89-df45-74fa-8710-2779afabaf43","kind":"round","day":"2026-12-31","period":"01a2cc89-dea8-70aa-a60f-6aeb5523690a","subject":"01a2cc89-df43-7d21-9f38-64012f032e29","moves":[{"source":"players:BJ03","target":"tray:BJ03","cents":1000,"purpose":"due","party":1}]}]}
5	11	shoe_opened	2026-12-31 14:38:37.238779+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-deb8-7005-bc5e-b3ed90db90bd	\N	{"format":2,"journal":"table/BJ05","number":11,"kind":"shoe_opened","time":"2026-12-31T14:38:37.238779Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"4jZ3V8gtRjpRQfUPhkRnNQ","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-deb8-7005-bc5e-b3ed90db90bd","data":{"ruleset":{"code":"spanish_21","version":1},"rules":{"decks":6,"pack":"spanish","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"player","ties":"push","player_21_wins":true,"charlie":null,"double_on":"any_cards","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"all_doubles","max_hands":4,"split_by":"value","resplit_aces":true,"hit_split_aces":true,"free_splits":"none","surrender":"late","insurance":true,"even_money":false,"bonuses":true,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
4	10	shoe_opened	2026-12-31 14:38:37.270976+00	01a2cc89-de95-7687-9417-2eca73d17d46	01a2cc89-ded8-72b3-a1e5-56ff9afbd8a2	\N	{"format":2,"journal":"table/BJ04","number":10,"kind":"shoe_opened","time":"2026-12-31T14:38:37.270976Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"0V5Xv-Hl9CxgpN_Xs7vPkw","shift":"01a2cc89-de95-7687-9417-2eca73d17d46","subject":"01a2cc89-ded8-72b3-a1e5-56ff9afbd8a2","data":{"ruleset":{"code":"double_exposure","version":1},"rules":{"decks":8,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"exposed","natural_takes":"original","natural_pays":"1:1","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"player","ties":"dealer","player_21_wins":false,"charlie":null,"double_on":"9-11","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":false,"even_money":false,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
5	17	burn	2026-12-31 14:38:37.318906+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-ded1-78ed-a1de-67019aa6b92e	9	{"format":2,"journal":"table/BJ05","number":17,"kind":"burn","time":"2026-12-31T14:38:37.318906Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"2gl938WQ208vPX4IPWWJ1g","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-ded1-78ed-a1de-67019aa6b92e","data":{"events":[{"type":"burn","card":"5H"}]}}
5	23	draw	2026-12-31 14:38:37.347191+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-df23-7420-9dad-bad6df1d5a68	9	{"format":2,"journal":"table/BJ05","number":23,"kind":"draw","time":"2026-12-31T14:38:37.347191Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"kP6QdckWjJ9xz3MEmDzHxA","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-df23-7420-9dad-bad6df1d5a68","data":{"card":"KD","sequence":3,"after_gap":false,"status":"waiting","gap":false,"at":null,"reference":null}}
5	24	round	2026-12-31 14:38:37.347191+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-df10-790f-9357-6620750fdc7f	9	{"format":2,"journal":"table/BJ05","number":24,"kind":"round","time":"2026-12-31T14:38:37.347191Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"9mnezc1EP6Vhe_lZ_GIq0g","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-df10-790f-9357-6620750fdc7f","data":{"events":[{"type":"card","card":"KD"}],"drawn":[{"place":0,"record":23}]}}
3	16	draw	2026-12-31 14:38:37.370066+00	01a2cc89-dea8-70aa-a60f-6aeb5523690a	01a2cc89-df3a-72e9-bcef-0f2985e3f549	9	{"format":2,"journal":"table/BJ03","number":16,"kind":"draw","time":"2026-12-31T14:38:37.370066Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"lSdj0k6AWRC0qGCS3BOtvw","shift":"01a2cc89-dea8-70aa-a60f-6aeb5523690a","subject":"01a2cc89-df3a-72e9-bcef-0f2985e3f549","data":{"card":"5D","sequence":null,"after_gap":true,"status":"unplaced","gap":false,"at":null,"reference":null},"raised":[{"id":"01a2cc89-df3a-73a6-91a9-785627dddb9e","code":"unplaced_card","gaming_day":"2026-12-31","table":"BJ03","shoe":"01a2cc89-dedf-7057-96bf-fb13894a09f0","detail":"A drawn card was not placed: its sender says that something before it is missing. Log what is missing by hand.","dealer":"D-114"}]}
1	115	round	2026-12-31 14:38:37.428496+00	01a2cc89-de6d-7a7b-b713-5d17a46a213d	01a2cc89-df74-7b23-976e-66ee2e3b8311	\N	{"format":2,"journal":"table/BJ01","number":115,"kind":"round","time":"2026-12-31T14:38:37.428496Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"1VY3M_lEO9qdjqCBBiY2XQ","shift":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","subject":"01a2cc89-df74-7b23-976e-66ee2e3b8311","data":{"opening":{"number":28,"shoe":"01a2cc89-dec9-7ae7-926d-8eb28a367de6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"},{"seat":2,"amount":"20.00","coupon":"5.00","riders":[{"kind":"back","amount":"20.00","player":"P-5"},{"kind":"tip","amount":"1.00"}]}]},"events":[{"type":"card","card":"9S"},{"type":"card","card":"5C"},{"type":"card","card":"6H"},{"type":"card","card":"7D"},{"type":"card","card":"6D"},{"type":"card","card":"TC"},{"type":"stand","seat":1}]}}
1	112	shoe_opened	2026-12-31 14:38:37.256428+00	01a2cc89-de6d-7a7b-b713-5d17a46a213d	01a2cc89-dec9-7ae7-926d-8eb28a367de6	\N	{"format":2,"journal":"table/BJ01","number":112,"kind":"shoe_opened","time":"2026-12-31T14:38:37.256428Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"plhArUeLzEPTJXoi1QtdXg","shift":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","subject":"01a2cc89-dec9-7ae7-926d-8eb28a367de6","data":{"ruleset":{"code":"shoe","version":2},"rules":{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{"perfect_pairs":{"identical":"25:1","same_colour":"12:1","mixed":"6:1"},"21+3":{"suited_trips":"100:1","straight_flush":"40:1","trips":"30:1","straight":"10:1","flush":"9:1"},"lucky_ladies":{"queens_of_hearts_with_dealer_natural":"1000:1","queens_of_hearts":"125:1","identical":"19:1","suited":"9:1","any_20":"4:1"},"match_the_dealer":{"suited":"11:1","unsuited":"4:1"},"royal_match":{"suited_king_queen":"25:1","suited":"2.5:1"},"buster":{"three_cards":"2:1","four_cards":"2:1","five_cards":"4:1","six_cards":"12:1","seven_cards":"50:1","eight_cards_or_more":"250:1"}},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}}}
5	15	draw	2026-12-31 14:38:37.28506+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-dee9-72bb-bd68-124564d9befc	9	{"format":2,"journal":"table/BJ05","number":15,"kind":"draw","time":"2026-12-31T14:38:37.285060Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"8Sjd_CD9Bl8oWG1LvBcWgg","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-dee9-72bb-bd68-124564d9befc","data":{"card":"5H","sequence":0,"after_gap":false,"status":"waiting","gap":false,"at":null,"reference":null}}
5	19	draw	2026-12-31 14:38:37.335699+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-df19-7b21-bcbf-de883c573ae2	9	{"format":2,"journal":"table/BJ05","number":19,"kind":"draw","time":"2026-12-31T14:38:37.335699Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"QBv32JDItYjmr-sWfYUC1w","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-df19-7b21-bcbf-de883c573ae2","data":{"card":"KS","sequence":1,"after_gap":false,"status":"waiting","gap":false,"at":null,"reference":null}}
5	20	round	2026-12-31 14:38:37.335699+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-df10-790f-9357-6620750fdc7f	9	{"format":2,"journal":"table/BJ05","number":20,"kind":"round","time":"2026-12-31T14:38:37.335699Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"ZgNTwGWTGS6A0JPEDwiM5g","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-df10-790f-9357-6620750fdc7f","data":{"events":[{"type":"card","card":"KS"}],"drawn":[{"place":0,"record":19}]}}
5	27	round	2026-12-31 14:38:37.356591+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-df10-790f-9357-6620750fdc7f	9	{"format":2,"journal":"table/BJ05","number":27,"kind":"round","time":"2026-12-31T14:38:37.356591Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"Dtt2osDB5oKnz-anxzFHWQ","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-df10-790f-9357-6620750fdc7f","data":{"events":[{"type":"stand","seat":2},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"2":"10.00"}}},"posted":[{"id":"01a2cc89-df2c-7ea3-8e4e-0eb459cef1c0","kind":"round","day":"2026-12-31","period":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-df10-790f-9357-6620750fdc7f","moves":[{"source":"tray:BJ05","target":"players:BJ05","cents":1000,"purpose":"due","party":2}]}]}
1	113	round	2026-12-31 14:38:37.389628+00	01a2cc89-de6d-7a7b-b713-5d17a46a213d	01a2cc89-df4d-7c66-8994-ace901475b1a	\N	{"format":2,"journal":"table/BJ01","number":113,"kind":"round","time":"2026-12-31T14:38:37.389628Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"yg_OF-I8SjWtDUoTCA0-0g","shift":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","subject":"01a2cc89-df4d-7c66-8994-ace901475b1a","data":{"opening":{"number":27,"shoe":"01a2cc89-dec9-7ae7-926d-8eb28a367de6","ruleset":{"code":"shoe","version":2},"seats":7,"min_bet":"5.00","max_bet":"5000.00","side_max_bet":"5000.00","dealer":"D-114","bets":[{"seat":1,"amount":"10.00"}]},"events":[{"type":"card","card":"TS"},{"type":"card","card":"9H"},{"type":"card","card":"7D"},{"type":"card","card":"KC"},{"type":"stand","seat":1},{"type":"settle"}],"outcome":{"engine":1,"status":"settled","due":{"1":"-10.00"}}},"posted":[{"id":"01a2cc89-df4e-70cd-b268-fb75ef05aea1","kind":"round","day":"2026-12-31","period":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","subject":"01a2cc89-df4d-7c66-8994-ace901475b1a","moves":[{"source":"players:BJ01","target":"tray:BJ01","cents":1000,"purpose":"due","party":1}]}]}
5	28	draw	2026-12-31 14:38:37.363836+00	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-df33-7e77-928f-edd85eb1c712	9	{"format":2,"journal":"table/BJ05","number":28,"kind":"draw","time":"2026-12-31T14:38:37.363836Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"ucUe1CwqY_etCV6hbbLA1w","shift":"01a2cc89-de82-7469-9db8-f624d9fdfef0","subject":"01a2cc89-df33-7e77-928f-edd85eb1c712","data":{"card":"AH","sequence":5,"after_gap":false,"status":"waiting","gap":false,"at":null,"reference":null}}
1	114	slip_requested	2026-12-31 14:38:37.4006+00	01a2cc89-de6d-7a7b-b713-5d17a46a213d	01a2cc89-df5e-763a-8938-d888f4ee5d6f	\N	{"format":2,"journal":"table/BJ01","number":114,"kind":"slip_requested","time":"2026-12-31T14:38:37.400600Z","by":{"id":3,"name":"pit","badge":"B-pit","role":"pit"},"salt":"QJRAcYEmQwUKgBOE-1fHOw","shift":"01a2cc89-de6d-7a7b-b713-5d17a46a213d","subject":"01a2cc89-df5e-763a-8938-d888f4ee5d6f","data":{"number":3,"signers":["cage","security","dealer"],"kind":"fill","chips":{"25":40},"shift":null,"at":null,"reference":null}}
0	96	lead	2026-12-31 14:38:49.929208+00	\N	\N	\N	{"format":2,"journal":"house","number":96,"kind":"lead","time":"2026-12-31T14:38:49.929208Z","by":{"id":0,"name":"(system)","badge":"(system)","role":null},"salt":"XZbhoYufGkr-nFJK4dCPMQ","data":{"code":"factory_order","sample":8,"chance":1.2995751911478745e-10},"raised":[{"id":"01a2cc8a-1049-74c9-ace1-304a834efdf0","code":"factory_order","gaming_day":"2026-12-31","table":"BJ05","shoe":"01a2cc89-deb8-7005-bc5e-b3ed90db90bd","detail":"8 cards in a row came in the order of a new pack. By chance: under 1 in a billion. This is a lead, and proves nothing.","confidential":true}]}
0	97	discrepancies	2026-12-31 14:38:52.190149+00	\N	\N	\N	{"format":2,"journal":"house","number":97,"kind":"discrepancies","time":"2026-12-31T14:38:52.190149Z","by":{"id":0,"name":"(system)","badge":"(system)","role":null},"salt":"xHvsZGvZGmE_RZvfhaT88g","data":{"report":"01a2cc8a-14d5-7fbf-94ca-0524f5e9700c"},"raised":[{"id":"01a2cc8a-1922-737c-875c-88ba5225f3ca","code":"discrepancy","gaming_day":"2026-12-29","detail":"The table 8 (code \\"OLD\\") differs from the journal: seats is 8 and not 7.","confidential":true}]}
0	98	journal_broken	2026-12-31 14:39:12.565306+00	\N	\N	\N	{"format":2,"journal":"house","number":98,"kind":"journal_broken","time":"2026-12-31T14:39:12.565306Z","by":{"id":0,"name":"(system)","badge":"(system)","role":null},"salt":"IcMvIlGa_NxcUKplymVt9g","data":{"journal":"table/BJ03"},"raised":[{"id":"01a2cc8a-68b9-7554-971b-939981116184","code":"journal_broken","gaming_day":"2026-12-31","table":"BJ03","rule":"table/BJ03","detail":"The journal table/BJ03 no longer extends its last checkpoint: record 18 is gone. Nothing more of it is signed. Export it, and verify the bundle."}]}
0	99	journal_restored	2026-12-31 14:39:12.661026+00	\N	\N	\N	{"format":2,"journal":"house","number":99,"kind":"journal_restored","time":"2026-12-31T14:39:12.661026Z","by":{"id":0,"name":"(system)","badge":"(system)","role":null},"salt":"hoJJVtPeJHu8HpSO5LzcVg","data":{"journal":"table/BJ03","reason":"the disk failed","last_checkpoint":"pitbook/f0e3d0430666261d/table/BJ03\\n18\\nU+WbOB8zhnOGNIKsC/f5YfxM06Q60R3/PILdBKbr7RM=\\n\\n— pitbook/f0e3d0430666261d LuPamVDchhri5hbyTFPMqFqsqEEvqKw0ZXIC0sHCydceUbARi8e2c3R2M4YLiZPc9aSTmomRQlP2sifq6xvsDQHP+g8=\\n"},"raised":[{"id":"01a2cc8a-6915-711b-aa60-231e9a26d992","code":"journal_restored","gaming_day":"2026-12-31","rule":"table/BJ03","detail":"The journal table/BJ03 was taken as restored, and is sealed afresh: the disk failed"}]}
0	100	signing_key_changed	2026-12-31 14:39:12.685962+00	\N	\N	\N	{"format":2,"journal":"house","number":100,"kind":"signing_key_changed","time":"2026-12-31T14:39:12.685962Z","by":{"id":0,"name":"(system)","badge":"(system)","role":null},"salt":"Sv09ShuHObDIlojtviPqww","data":{"old":"pitbook/f0e3d0430666261d+2ee3da99+Af30f+aITwpE10VUno3Y7ggEEFjXgmZLIAJAqHKYA14R","new":"pitbook/f0e3d0430666261d+553b3bdc+AYIA0SgCMUxhbiHFewq4VnAy1Nzv0Qt1HOfb+CBKeUN1"}}
4	11	round	2026-12-31 14:39:18.094451+00	01a2cc89-de95-7687-9417-2eca73d17d46	01a2cc8a-7e50-7a26-9271-ed8bb4c5c590	9	{"format":2,"journal":"table/BJ04","number":11,"kind":"round","time":"2026-12-31T14:39:18.094451Z","by":{"id":9,"name":"shoe","badge":"B-shoe","role":"device"},"salt":"xf4qF5zrk9AgQC2IU0HlIQ","shift":"01a2cc89-de95-7687-9417-2eca73d17d46","subject":"01a2cc8a-7e50-7a26-9271-ed8bb4c5c590","data":{"opening":{"number":2,"shoe":"01a2cc89-ded8-72b3-a1e5-56ff9afbd8a2","ruleset":{"code":"double_exposure","version":1},"seats":7,"min_bet":"5.00","max_bet":"2000.00","dealer":"D-114","bets":[{"seat":1,"amount":"15.00"}],"at":"2026-12-31T14:39:13.785670Z"}}}
\.

COPY public.tables_riderresult (seat, rider, kind, player, bet, wagered, due, paid, round_id, at) FROM stdin;
1	1	back	P-5	2000	6000	6000	4000	01a2cc89-d63f-7449-8a6b-f49dd1eb0511	2026-12-27 21:00:00+00
1	2	tip	\N	100	200	200	\N	01a2cc89-d63f-7449-8a6b-f49dd1eb0511	2026-12-27 21:00:00+00
1	1	back	P-5	2000	2000	0	0	01a2cc89-d662-7059-8a1f-52b9212e71d9	2026-12-27 21:00:00+00
1	2	tip	\N	100	150	0	\N	01a2cc89-d662-7059-8a1f-52b9212e71d9	2026-12-27 21:00:00+00
1	1	back	P-5	2000	2000	2000	\N	01a2cc89-d678-7733-bea1-ae9e17111b22	2026-12-27 21:00:00+00
1	2	tip	\N	100	100	150	\N	01a2cc89-d678-7733-bea1-ae9e17111b22	2026-12-27 21:00:00+00
1	1	back	P-5	2000	2000	0	\N	01a2cc89-d683-7148-adc9-eea6d360963d	2026-12-27 21:00:00+00
1	2	tip	\N	100	100	0	\N	01a2cc89-d683-7148-adc9-eea6d360963d	2026-12-27 21:00:00+00
1	1	back	P-5	2000	2000	0	\N	01a2cc89-d68c-751f-bbce-12ba7b1e2fc9	2026-12-27 21:00:00+00
1	1	back	P-5	1000	3000	1000	0	01a2cc89-d75f-7a3c-bf6a-330bca461b10	2026-12-27 23:00:00+00
1	1	back	P-5	2000	2000	-1500	\N	01a2cc89-db61-767f-b818-7819115a224a	2026-12-29 16:00:00+00
1	2	tip	\N	100	100	0	\N	01a2cc89-db61-767f-b818-7819115a224a	2026-12-29 16:00:00+00
1	1	back	P-5	2000	2000	0	\N	01a2cc89-dba2-74b1-bedc-0d08ab5dec1a	2026-12-29 16:00:00+00
1	2	tip	\N	100	100	0	\N	01a2cc89-dba2-74b1-bedc-0d08ab5dec1a	2026-12-29 16:00:00+00
\.

COPY public.tables_round (id, number, gaming_day, dealer, source, reference, fingerprint, replaces, replaced_by, at, recorded_at, closed_at, status, view_json, ruleset_id, shift_id, shoe_id, table_id, assumed, confidence, inferred_json) FROM stdin;
01a2cc89-d498-7c69-90a9-a392b5e5122c	1	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 17:00:00+00	2026-12-31 14:38:34.648253+00	2026-12-31 14:38:34.648253+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["QS","7D"],"total":17},"seats":[{"seat":1,"player":"P-1","bet":"25.00","due":"972.50","paid":null,"hands":[{"cards":["QH","QH"],"total":20,"stake":"25.00","outcome":"win","due":"25.00"}],"due_by_rules":"972.50","wagered":"55.00","fee":"0.00","side":{"perfect_pairs":{"stake":"5.00","line":"identical","due":"125.00"},"21+3":{"stake":"5.00","line":"trips","due":"150.00"},"lucky_ladies":{"stake":"5.00","line":"queens_of_hearts","due":"625.00"},"match_the_dealer":{"stake":"5.00","line":"unsuited+unsuited","due":"40.00"},"royal_match":{"stake":"5.00","line":"suited","due":"12.50"},"buster":{"stake":"5.00","line":null,"due":"-5.00"}}}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d49a-7fd0-b6ce-12e92350f449	2	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 17:00:00+00	2026-12-31 14:38:34.648253+00	2026-12-31 14:38:34.648253+00	settled	{"status":"settled","position":12,"next":null,"dealer":{"cards":["6H","TC","7S"],"total":23},"seats":[{"seat":1,"player":null,"bet":"25.00","due":"75.00","paid":"75.00","hands":[{"cards":["8S","3C","9H"],"total":20,"stake":"50.00","outcome":"win","due":"50.00","doubles":["25.00"]},{"cards":["8D","TD"],"total":18,"stake":"25.00","outcome":"win","due":"25.00"}],"due_by_rules":"75.00","wagered":"75.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d49b-7ed9-bdf2-585e1570e3d2	3	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 17:00:00+00	2026-12-31 14:38:34.648253+00	2026-12-31 14:38:34.648253+00	settled	{"status":"settled","position":11,"next":null,"dealer":{"cards":["AH","7H"],"total":18},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["AS","KC"],"total":21,"stake":"10.00","outcome":"even_money","due":"10.00","soft":true,"ended_by":"even_money"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"},{"seat":2,"player":null,"bet":"20.00","due":"-10.00","paid":null,"hands":[{"cards":["9C","9D"],"total":18,"stake":"20.00","outcome":"push","due":"0.00"}],"due_by_rules":"-10.00","wagered":"30.00","fee":"0.00","insurance":{"stake":"10.00","due":"-10.00"}}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d49c-78f1-a65b-0a70908b8c1c	4	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 17:00:00+00	2026-12-31 14:38:34.648253+00	2026-12-31 14:38:34.648253+00	settled	{"status":"settled","position":10,"next":null,"dealer":{"cards":["9S","8C"],"total":17},"seats":[{"seat":1,"player":null,"bet":"6000.00","due":"6000.00","paid":"6500.00","hands":[{"cards":["5S","6C","9C"],"total":20,"stake":"6000.00","outcome":"win","due":"6000.00"}],"due_by_rules":"6000.00","wagered":"6000.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d49d-745d-a923-4c3a6c17562c	5	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 17:00:00+00	2026-12-31 14:38:34.648253+00	2026-12-31 14:38:34.648253+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9H","KC"],"total":19},"seats":[{"seat":1,"player":null,"bet":"50.00","due":"-25.00","paid":null,"hands":[{"cards":["TS","6D"],"total":16,"stake":"50.00","outcome":"surrender","due":"-25.00","ended_by":"surrender"}],"due_by_rules":"-25.00","wagered":"50.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d49d-7b12-ac1e-d4025a075789	6	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 17:00:00+00	2026-12-31 14:38:34.648253+00	2026-12-31 14:38:34.648253+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["6S","JC"],"total":16},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["JS","JD"],"total":20,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d49e-7258-920c-f45f51bce39c	7	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 17:00:00+00	2026-12-31 14:38:34.648253+00	2026-12-31 14:38:34.648253+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["7C","TH","2D"],"total":17,"overdrawn":1},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["JH","9S"],"total":19,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d49e-7a43-842f-f6a605415554	8	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 17:00:00+00	2026-12-31 14:38:34.648253+00	2026-12-31 14:38:34.648253+00	void	{"status":"void","position":3,"next":null,"dealer":{"cards":["5D"],"total":5},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"0.00","paid":null,"hands":[{"cards":["KH"],"total":10,"stake":"10.00","outcome":null,"due":"0.00"}],"due_by_rules":"0.00","wagered":"10.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d49f-71aa-8cca-2d23e5064d14	9	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 17:00:00+00	2026-12-31 14:38:34.648253+00	2026-12-31 14:38:34.648253+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["AD","KS"],"total":21},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["5D","4H","2S"],"total":11,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d49f-7a98-b644-1ef7b27e70f3	10	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 17:00:00+00	2026-12-31 14:38:34.648253+00	2026-12-31 14:38:34.648253+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["8H","??"],"total":null},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["TS","6H","QD"],"total":26,"stake":"10.00","outcome":"bust","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d4a0-71bf-8113-13e2d6374a39	11	2026-12-27	D-114	live	\N	\N	\N	\N	2026-12-27 17:00:00+00	2026-12-31 14:38:34.648253+00	2026-12-31 14:38:34.648253+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9H","8S"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["TD","JD"],"total":20,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d53d-7a35-8539-c24ba284f692	12	2026-12-27	D-200	live	\N	\N	\N	\N	2026-12-27 19:00:00+00	2026-12-31 14:38:34.813469+00	2026-12-31 14:38:34.813469+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9H","8C"],"total":17},"seats":[{"seat":1,"player":null,"bet":"20.00","due":"20.00","paid":"15.00","hands":[{"cards":["KS","QD"],"total":20,"stake":"20.00","outcome":"win","due":"20.00"}],"due_by_rules":"20.00","wagered":"20.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d598-71d6-9b9b-741c8bd89679	13	2026-12-27	D-200	live	\N	\N	\N	\N	2026-12-27 19:00:00+00	2026-12-31 14:38:34.903909+00	2026-12-31 14:38:34.903909+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["9D","KD"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":"10.00","hands":[{"cards":["TC","7D"],"total":17,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-dbdc-7f35-9a6f-10fb805b5ff6	6	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.508778+00	2026-12-31 14:38:36.508778+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["6H","8C","2D","TH"],"total":26},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"55.00","paid":null,"hands":[{"cards":["AS","KD"],"total":21,"stake":"10.00","outcome":"natural","due":"15.00","soft":true}],"due_by_rules":"55.00","wagered":"25.00","fee":"0.00","side":{"buster":{"stake":"15.00","line":"four_cards","due":"30.00"}},"coupon":{"amount":"10.00","due":"10.00","dropped":true}}],"banker":null}	10	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06	7	f	\N	\N
01a2cc89-d5ae-797d-b256-5f7fe4c4e810	14	2026-12-27	D-200	live	\N	\N	\N	\N	2026-12-27 19:00:00+00	2026-12-31 14:38:34.92648+00	2026-12-31 14:38:34.92648+00	void	{"status":"void","position":7,"next":null,"dealer":{"cards":["9C","8D"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"0.00","paid":null,"hands":[{"cards":["QC","JC"],"total":20,"stake":"10.00","outcome":null,"due":"0.00"}],"due_by_rules":"0.00","wagered":"10.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d5e7-7cf4-a421-9a97f8afa58c	17	2026-12-27	D-200	live	\N	\N	\N	\N	2026-12-27 19:00:00+00	2026-12-31 14:38:34.9837+00	2026-12-31 14:38:34.996615+00	settled	{"status":"settled","position":13,"next":null,"dealer":{"cards":["7C","TD"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["4C","5H","JS"],"total":19,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d75f-7a3c-bf6a-330bca461b10	26	2026-12-27	D-114	sheet	3	604a9a6b552bc2bfd1db47ba21a3c027	\N	\N	2026-12-27 23:00:00+00	2026-12-31 14:38:35.348932+00	2026-12-31 14:38:35.348932+00	settled	{"status":"settled","position":13,"next":null,"dealer":{"cards":["9S","QH"],"total":19},"seats":[{"seat":1,"player":"Zoë","bet":"25.00","due":"25.00","paid":"25.00","hands":[{"cards":["8S","3C","9H"],"total":20,"stake":"50.00","outcome":"win","due":"50.00","doubles":["25.00"]},{"cards":["8D","TH"],"total":18,"stake":"25.00","outcome":"lose","due":"-25.00"}],"due_by_rules":"25.00","wagered":"75.00","fee":"0.00","riders":[{"seat":1,"rider":1,"kind":"back","player":"P-5","amount":"10.00","due":"10.00","paid":"0.00","hands":[{"hand":1,"stake":"20.00","outcome":"win","due":"20.00","doubles":["10.00"]},{"hand":2,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"10.00","wagered":"30.00"}]},{"seat":4,"player":"P-2","bet":"1250.00","due":"0.00","paid":"1250.00","hands":[{"cards":["KH","9C"],"total":19,"stake":"1250.00","outcome":"push","due":"0.00"}],"due_by_rules":"0.00","wagered":"1250.00","fee":"0.00","coupon":{"amount":"5.00","due":"0.00","dropped":false}}],"banker":null}	8	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	\N	1	f	\N	\N
01a2cc89-da2d-7c15-ba41-2520c29ba39c	2	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.077619+00	2026-12-31 14:38:36.077619+00	settled	{"status":"settled","position":11,"next":null,"dealer":{"cards":["AH","KS"],"total":21},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-20.00","paid":null,"hands":[{"cards":["8S","7S","9C"],"total":24,"stake":"10.00","outcome":"bust","due":"-10.00"},{"cards":["8D","TD"],"total":18,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"-20.00","wagered":"20.00","fee":"0.00","coupon":{"amount":"10.00","due":"0.00","dropped":true}}],"banker":null}	9	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da25-74f9-9489-b909fce2cc34	3	f	\N	\N
01a2cc89-da2e-7353-9759-f029baad245d	3	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.077619+00	2026-12-31 14:38:36.077619+00	settled	{"status":"settled","position":5,"next":null,"dealer":{"cards":["KH"],"total":10},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-5.00","paid":null,"hands":[{"cards":["TC","6D"],"total":16,"stake":"10.00","outcome":"surrender","due":"-5.00","ended_by":"surrender"}],"due_by_rules":"-5.00","wagered":"10.00","fee":"0.00"}],"banker":null}	9	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da25-74f9-9489-b909fce2cc34	3	f	\N	\N
01a2cc89-da2e-7762-8f92-778a72f2a92f	4	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.077619+00	2026-12-31 14:38:36.077619+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["9H","8H"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"20.00","paid":null,"hands":[{"cards":["6C","4D","9D"],"total":19,"stake":"20.00","outcome":"win","due":"20.00","doubles":["10.00"]}],"due_by_rules":"20.00","wagered":"20.00","fee":"0.00"}],"banker":null}	9	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da25-74f9-9489-b909fce2cc34	3	f	\N	\N
01a2cc89-daf8-7251-9f32-c65375ba717c	1	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.280011+00	2026-12-31 14:38:36.280011+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["9H","KC"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"30.00","paid":null,"hands":[{"cards":["6S","7S","8S"],"total":21,"stake":"10.00","outcome":"bonus","due":"30.00"}],"due_by_rules":"30.00","wagered":"10.00","fee":"0.00"}],"banker":null}	5	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	01a2cc89-daf0-742d-b9f6-06a8b718d42d	5	f	\N	\N
01a2cc89-db61-767f-b818-7819115a224a	2	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.3853+00	2026-12-31 14:38:36.3853+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9D","KC"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["TH","7D"],"total":17,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.50","riders":[{"seat":1,"rider":1,"kind":"back","player":"P-5","amount":"20.00","due":"-15.00","paid":null,"hands":[{"hand":1,"stake":"20.00","outcome":"lose","due":"-20.00"}],"due_by_rules":"-15.00","wagered":"20.00"},{"seat":1,"rider":2,"kind":"tip","player":null,"amount":"1.00","due":"0.00","paid":null,"hands":[{"hand":1,"stake":"1.00","outcome":"lose","due":"-1.00"}],"due_by_rules":"0.00","wagered":"1.00"}]}],"banker":{"player":"P-9","seat":7,"stake":"25.00","fee":"1.00","due":"25.00"}}	6	01a2cc89-db43-7395-852d-abf3b2e37aa4	01a2cc89-db53-7559-aa78-4cbe4bd12121	6	f	\N	\N
01a2cc89-dba2-74b1-bedc-0d08ab5dec1a	1	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.450116+00	2026-12-31 14:38:36.450116+00	settled	{"status":"settled","position":12,"next":null,"dealer":{"cards":["6H","6C","TH"],"total":22},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"0.00","paid":null,"hands":[{"cards":["8S","3C","9H"],"total":20,"stake":"20.00","outcome":"push","due":"0.00","doubles":["10.00"],"free":"10.00"},{"cards":["8D","TD"],"total":18,"stake":"10.00","outcome":"push","due":"0.00","free":"10.00"}],"due_by_rules":"0.00","wagered":"10.00","fee":"0.00","coupon":{"amount":"10.00","due":"0.00","dropped":false},"riders":[{"seat":1,"rider":1,"kind":"back","player":"P-5","amount":"20.00","due":"0.00","paid":null,"hands":[{"hand":1,"stake":"40.00","outcome":"push","due":"0.00","doubles":["20.00"],"free":"20.00"},{"hand":2,"stake":"20.00","outcome":"push","due":"0.00","free":"20.00"}],"due_by_rules":"0.00","wagered":"20.00"},{"seat":1,"rider":2,"kind":"tip","player":null,"amount":"1.00","due":"0.00","paid":null,"hands":[{"hand":1,"stake":"1.00","outcome":"push","due":"0.00"},{"hand":2,"stake":"1.00","outcome":"push","due":"0.00","free":"1.00"}],"due_by_rules":"0.00","wagered":"1.00"}]}],"banker":null}	7	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-db99-70eb-948f-4426884254fb	7	f	\N	\N
01a2cc89-dbbe-7e88-95b7-3eae161df6d2	5	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.478792+00	2026-12-31 14:38:36.478792+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9D","8D"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["JS","QS"],"total":20,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-db99-70eb-948f-4426884254fb	7	f	\N	\N
01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8	3	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 18:00:00+00	2026-12-31 14:38:36.866136+00	2026-12-31 14:38:36.926106+00	void	{"status":"void","position":3,"next":null,"dealer":{"cards":[],"total":null},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"0.00","paid":null,"hands":[{"cards":["2S"],"total":2,"stake":"10.00","outcome":null,"due":"0.00"}],"due_by_rules":"0.00","wagered":"10.00","fee":"0.00"}],"banker":null}	9	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	9	t	0	{"confidence":0.0,"alternatives":[],"uncertain":"0.00","fits":false,"cut_short":false,"near_gap":false,"cards":["2S","3S"],"wagered":{},"paid":{},"first_event":1,"event_count":0}
01a2cc89-d5c5-7b9f-8a88-73b9a4695b54	15	2026-12-27	D-200	live	\N	\N	\N	01a2cc89-d5d2-7caf-ae00-be34743c5521	2026-12-27 19:00:00+00	2026-12-31 14:38:34.949622+00	2026-12-31 14:38:34.949622+00	void	{"status":"void","position":7,"next":null,"dealer":{"cards":["9S","KH"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"0.00","paid":null,"hands":[{"cards":["QS","7H"],"total":17,"stake":"10.00","outcome":null,"due":"0.00"}],"due_by_rules":"0.00","wagered":"10.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d5d2-7caf-ae00-be34743c5521	16	2026-12-27	D-200	late	\N	\N	01a2cc89-d5c5-7b9f-8a88-73b9a4695b54	\N	2026-12-27 19:00:00+00	2026-12-31 14:38:34.96173+00	2026-12-31 14:38:34.96173+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9H","8C"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["TS","KD"],"total":20,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d5fc-7b4e-a7a7-24f010e84d57	18	2026-12-27	D-200	live	\N	\N	\N	\N	2026-12-27 19:00:00+00	2026-12-31 14:38:35.004604+00	2026-12-31 14:38:35.004604+00	settled	{"status":"settled","position":11,"next":null,"dealer":{"cards":["7S","9C","3H"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["JC","8D"],"total":18,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d626-7f0e-a189-5b29a951650c	19	2026-12-27	D-200	live	\N	\N	\N	\N	2026-12-27 20:00:00+00	2026-12-31 14:38:35.046634+00	2026-12-31 14:38:35.046634+00	void	{"status":"void","position":1,"next":null,"dealer":{"cards":[],"total":null},"seats":[{"seat":1,"player":"P-2","bet":"25.00","due":"0.00","paid":null,"hands":[{"cards":[],"total":null,"stake":"25.00","outcome":null,"due":"0.00"}],"due_by_rules":"0.00","wagered":"25.00","fee":"0.00"},{"seat":2,"player":"P-3","bet":"50.00","due":"0.00","paid":null,"hands":[{"cards":[],"total":null,"stake":"50.00","outcome":null,"due":"0.00"}],"due_by_rules":"0.00","wagered":"50.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d662-7059-8a1f-52b9212e71d9	21	2026-12-27	D-200	live	\N	\N	\N	\N	2026-12-27 21:00:00+00	2026-12-31 14:38:35.105791+00	2026-12-31 14:38:35.105791+00	settled	{"status":"settled","position":9,"next":null,"dealer":{"cards":["AC","QH"],"total":21},"seats":[{"seat":1,"player":"P-1","bet":"10.00","due":"0.00","paid":null,"hands":[{"cards":["7H","9H"],"total":16,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"0.00","wagered":"15.00","fee":"0.00","insurance":{"stake":"5.00","due":"10.00"},"coupon":{"amount":"5.00","due":"0.00","dropped":true},"riders":[{"seat":1,"rider":1,"kind":"back","player":"P-5","amount":"20.00","due":"0.00","paid":"0.00","hands":[{"hand":1,"stake":"20.00","outcome":"lose","due":"-20.00"}],"due_by_rules":"-20.00","wagered":"20.00"},{"seat":1,"rider":2,"kind":"tip","player":null,"amount":"1.00","due":"0.00","paid":null,"hands":[{"hand":1,"stake":"1.00","outcome":"lose","due":"-1.00"}],"due_by_rules":"0.00","wagered":"1.50","insurance":{"stake":"0.50","due":"1.00"}}]}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d683-7148-adc9-eea6d360963d	23	2026-12-27	D-200	live	\N	\N	\N	\N	2026-12-27 21:00:00+00	2026-12-31 14:38:35.138888+00	2026-12-31 14:38:35.138888+00	settled	{"status":"settled","position":11,"next":null,"dealer":{"cards":["4C","3S","2H","2S","7S"],"total":18},"seats":[{"seat":1,"player":"P-1","bet":"10.00","due":"0.00","paid":null,"hands":[{"cards":["4D","4S","JH"],"total":18,"stake":"10.00","outcome":"push","due":"0.00"}],"due_by_rules":"0.00","wagered":"10.00","fee":"0.00","coupon":{"amount":"5.00","due":"0.00","dropped":false},"riders":[{"seat":1,"rider":1,"kind":"back","player":"P-5","amount":"20.00","due":"0.00","paid":null,"hands":[{"hand":1,"stake":"20.00","outcome":"push","due":"0.00"}],"due_by_rules":"0.00","wagered":"20.00"},{"seat":1,"rider":2,"kind":"tip","player":null,"amount":"1.00","due":"0.00","paid":null,"hands":[{"hand":1,"stake":"1.00","outcome":"push","due":"0.00"}],"due_by_rules":"0.00","wagered":"1.00"}]}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d68c-751f-bbce-12ba7b1e2fc9	24	2026-12-27	D-200	live	\N	\N	\N	\N	2026-12-27 21:00:00+00	2026-12-31 14:38:35.148153+00	2026-12-31 14:38:35.156597+00	void	{"status":"void","position":4,"next":null,"dealer":{"cards":["2D"],"total":2},"seats":[{"seat":1,"player":"P-1","bet":"10.00","due":"0.00","paid":null,"hands":[{"cards":["5C"],"total":5,"stake":"10.00","outcome":null,"due":"0.00"}],"due_by_rules":"0.00","wagered":"10.00","fee":"0.00","coupon":{"amount":"25.00","due":"0.00","dropped":false},"riders":[{"seat":1,"rider":1,"kind":"back","player":"P-5","amount":"20.00","due":"0.00","paid":null,"hands":[{"hand":1,"stake":"20.00","outcome":null,"due":"0.00"}],"due_by_rules":"0.00","wagered":"20.00"}]}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d9be-74a1-b9a9-d08e12fc9428	1	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:35.96616+00	2026-12-31 14:38:35.96616+00	settled	{"status":"settled","position":8,"next":null,"dealer":{"cards":["9H","8C"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["TS","TS"],"total":20,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	2	01a2cc89-d9a7-7de2-8228-bc28e8322b41	01a2cc89-d9b7-701e-9aa7-e06611143b79	2	f	\N	\N
01a2cc89-da95-7c26-82f3-92f76c561759	1	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.181598+00	2026-12-31 14:38:36.181598+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9H","KC"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["TS","9D"],"total":19,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	4	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	01a2cc89-da8d-7bfb-b84a-312f199b4733	4	f	\N	\N
01a2cc89-db5b-7525-a2a3-423602e75206	1	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.379185+00	2026-12-31 14:38:36.379185+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9H","8C"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["TS","KD"],"total":20,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.50"}],"banker":{"player":"P-9","seat":7,"stake":null,"fee":"1.00","due":"-10.00"}}	6	01a2cc89-db43-7395-852d-abf3b2e37aa4	01a2cc89-db53-7559-aa78-4cbe4bd12121	6	f	\N	\N
01a2cc89-dbb1-728c-8408-5c271c64a1c5	3	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.465063+00	2026-12-31 14:38:36.465063+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["9S","8H"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["TH","QD"],"total":20,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null,"extra_cards":[{"seat":2,"card":"5H"}]}	7	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-db99-70eb-948f-4426884254fb	7	f	\N	\N
01a2cc89-dbb8-7400-ae47-38f45a0c9b87	4	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.472154+00	2026-12-31 14:38:36.472154+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["9C","8S"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["6S","5D"],"total":11,"stake":"20.00","outcome":"lose","due":"-10.00","doubles":["10.00"],"free":"10.00","missing_card":true}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-db99-70eb-948f-4426884254fb	7	f	\N	\N
01a2cc89-debf-76ad-b0f9-0b42dbf82093	3	2026-12-31	D-114	live	\N	\N	\N	\N	2026-12-31 14:38:37.247245+00	2026-12-31 14:38:37.247245+00	2026-12-31 14:38:37.247245+00	settled	{"status":"settled","position":12,"next":null,"dealer":{"cards":["3S","5S","8S","9S"],"total":25},"seats":[{"seat":1,"player":"P-3","bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["2S","4S","6S","7S"],"total":19,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	5	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-deb8-7005-bc5e-b3ed90db90bd	5	f	\N	\N
01a2cc89-d63f-7449-8a6b-f49dd1eb0511	20	2026-12-27	D-200	live	\N	\N	\N	\N	2026-12-27 21:00:00+00	2026-12-31 14:38:35.07107+00	2026-12-31 14:38:35.07107+00	settled	{"status":"settled","position":12,"next":null,"dealer":{"cards":["6D","TS","7D"],"total":23},"seats":[{"seat":1,"player":"P-1","bet":"10.00","due":"35.00","paid":null,"hands":[{"cards":["8C","3D","9D"],"total":20,"stake":"20.00","outcome":"win","due":"20.00","doubles":["10.00"]},{"cards":["8H","TC"],"total":18,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"35.00","wagered":"30.00","fee":"0.00","coupon":{"amount":"5.00","due":"5.00","dropped":true},"riders":[{"seat":1,"rider":1,"kind":"back","player":"P-5","amount":"20.00","due":"60.00","paid":"40.00","hands":[{"hand":1,"stake":"40.00","outcome":"win","due":"40.00","doubles":["20.00"]},{"hand":2,"stake":"20.00","outcome":"win","due":"20.00"}],"due_by_rules":"60.00","wagered":"60.00"},{"seat":1,"rider":2,"kind":"tip","player":null,"amount":"1.00","due":"2.00","paid":null,"hands":[{"hand":1,"stake":"1.00","outcome":"win","due":"1.00"},{"hand":2,"stake":"1.00","outcome":"win","due":"1.00"}],"due_by_rules":"2.00","wagered":"2.00"}]}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d678-7733-bea1-ae9e17111b22	22	2026-12-27	D-200	live	\N	\N	\N	\N	2026-12-27 21:00:00+00	2026-12-31 14:38:35.128262+00	2026-12-31 14:38:35.128262+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["AH","7C"],"total":18},"seats":[{"seat":1,"player":"P-1","bet":"10.00","due":"15.00","paid":null,"hands":[{"cards":["AC","JD"],"total":21,"stake":"10.00","outcome":"even_money","due":"10.00","soft":true,"ended_by":"even_money"}],"due_by_rules":"15.00","wagered":"10.00","fee":"0.00","coupon":{"amount":"5.00","due":"5.00","dropped":true},"riders":[{"seat":1,"rider":1,"kind":"back","player":"P-5","amount":"20.00","due":"20.00","paid":null,"hands":[{"hand":1,"stake":"20.00","outcome":"even_money","due":"20.00"}],"due_by_rules":"20.00","wagered":"20.00","even_money":true},{"seat":1,"rider":2,"kind":"tip","player":null,"amount":"1.00","due":"1.50","paid":null,"hands":[{"hand":1,"stake":"1.00","outcome":"natural","due":"1.50"}],"due_by_rules":"1.50","wagered":"1.00"}]}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-d713-7d8d-99f2-95775466618a	25	2026-12-27	D-200	late	L-7	\N	\N	\N	2026-12-27 22:00:00+00	2026-12-31 14:38:35.275111+00	2026-12-31 14:38:35.275111+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9D","8H"],"total":17},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["TH","KS"],"total":20,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	1	f	\N	\N
01a2cc89-da13-7424-aa05-e5e8640abd24	1	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.051114+00	2026-12-31 14:38:36.051114+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["TH","AS"],"total":21},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-20.00","paid":null,"hands":[{"cards":["6S","5D","9C"],"total":20,"stake":"20.00","outcome":"lose","due":"-20.00","doubles":["10.00"]}],"due_by_rules":"-20.00","wagered":"20.00","fee":"0.00"}],"banker":null}	3	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	01a2cc89-da0b-794f-870e-b5e5dc24b73f	3	f	\N	\N
01a2cc89-dafe-7e6e-9b24-365c7ad70cb1	2	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.286795+00	2026-12-31 14:38:36.286795+00	settled	{"status":"settled","position":8,"next":null,"dealer":{"cards":["9D","KH"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["5C","6D","2C"],"total":13,"stake":"20.00","outcome":"rescue","due":"-10.00","doubles":["10.00"],"ended_by":"rescue"}],"due_by_rules":"-10.00","wagered":"20.00","fee":"0.00"}],"banker":null}	5	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	01a2cc89-daf0-742d-b9f6-06a8b718d42d	5	f	\N	\N
01a2cc89-dba8-7c59-967c-c7edb6775b6a	2	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.456681+00	2026-12-31 14:38:36.456681+00	settled	{"status":"settled","position":8,"next":null,"dealer":{"cards":["9D","TC"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["AH","KS","5S"],"total":16,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	7	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-db99-70eb-948f-4426884254fb	7	f	\N	\N
01a2cc89-dcb0-7492-83fc-b8d34f24cf48	2	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 17:00:00+00	2026-12-31 14:38:36.707509+00	2026-12-31 14:38:36.866136+00	settled	{"status":"settled","position":9,"next":null,"dealer":{"cards":["6H","KC","9H"],"total":25},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"20.00","paid":null,"hands":[{"cards":["8S","3C","7D"],"total":18,"stake":"20.00","outcome":"win","due":"20.00","doubles":["10.00"]}],"due_by_rules":"20.00","wagered":"20.00","fee":"0.00"}],"banker":null}	9	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	01a2cc89-dc4f-7d30-9278-dc0b19bc8493	9	t	0.9833	{"confidence":0.9833,"alternatives":[{"probability":0.0166,"due":{"1":"10.00"},"events":[{"type":"card","card":"8S"},{"type":"card","card":"6H"},{"type":"card","card":"3C"},{"type":"hit","seat":1},{"type":"card","card":"7D","to":1},{"type":"stand","seat":1},{"type":"card","card":"KC"},{"type":"card","card":"9H"},{"type":"settle"}]},{"probability":0.0,"due":{"1":"-10.00"},"events":[{"type":"card","card":"8S"},{"type":"card","card":"6H"},{"type":"card","card":"3C"},{"type":"hit","seat":1},{"type":"card","card":"7D","to":1},{"type":"hit","seat":1},{"type":"card","card":"KC"},{"type":"card","card":"9H"},{"type":"settle"}]}],"uncertain":"10.00","fits":true,"cut_short":false,"near_gap":false,"cards":["8S","6H","3C","7D","KC","9H"],"wagered":{},"paid":{},"first_event":4,"event_count":4}
01a2cc89-df74-7b23-976e-66ee2e3b8311	28	2026-12-31	D-114	live	\N	\N	\N	\N	2026-12-31 14:38:37.428496+00	2026-12-31 14:38:37.428496+00	\N	in_play		8	01a2cc89-de6d-7a7b-b713-5d17a46a213d	01a2cc89-dec9-7ae7-926d-8eb28a367de6	1	f	\N	\N
01a2cc89-dbdd-7afb-be19-afacf128a61d	7	2026-12-29	D-300	live	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.508778+00	2026-12-31 14:38:36.508778+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["9H","8H"],"total":17},"seats":[{"seat":1,"player":null,"bet":"50.00","due":"-150.00","paid":null,"hands":[{"cards":["AD","8D","2S"],"total":11,"stake":"100.00","outcome":"lose","due":"-100.00","doubles":["50.00"]}],"due_by_rules":"-150.00","wagered":"150.00","fee":"0.00","side":{"buster":{"stake":"50.00","line":null,"due":"-50.00"}}}],"banker":null}	10	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06	7	f	\N	\N
01a2cc89-df10-790f-9357-6620750fdc7f	4	2026-12-31	D-114	live	\N	\N	\N	\N	2026-12-31 14:38:37.328417+00	2026-12-31 14:38:37.328417+00	2026-12-31 14:38:37.356591+00	settled	{"status":"settled","position":7,"next":null,"dealer":{"cards":["9H","8C"],"total":17},"seats":[{"seat":2,"player":null,"bet":"10.00","due":"10.00","paid":null,"hands":[{"cards":["KS","KD"],"total":20,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	5	01a2cc89-de82-7469-9db8-f624d9fdfef0	01a2cc89-ded1-78ed-a1de-67019aa6b92e	5	f	\N	\N
01a2cc89-df4d-7c66-8994-ace901475b1a	27	2026-12-31	D-114	live	\N	\N	\N	\N	2026-12-31 14:38:37.389628+00	2026-12-31 14:38:37.389628+00	2026-12-31 14:38:37.389628+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9H","KC"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["TS","7D"],"total":17,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	8	01a2cc89-de6d-7a7b-b713-5d17a46a213d	01a2cc89-dec9-7ae7-926d-8eb28a367de6	1	f	\N	\N
01a2cc89-dc68-7224-af93-8e4cf64f17fc	1	2026-12-29	D-300	late	\N	\N	\N	\N	2026-12-29 16:00:00+00	2026-12-31 14:38:36.636221+00	2026-12-31 14:38:36.636221+00	settled	{"status":"settled","position":10,"next":null,"dealer":{"cards":["6H","KC","9H"],"total":25},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"10.00","paid":"10.00","hands":[{"cards":["8S","3C","7D"],"total":18,"stake":"10.00","outcome":"win","due":"10.00"}],"due_by_rules":"10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	9	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	\N	9	f	1	{"confidence":1.0,"alternatives":[],"uncertain":"0.00","fits":true,"cut_short":false,"near_gap":false,"cards":["8S","6H","3C","7D","KC","9H"],"wagered":{},"paid":{"1":"10.00"},"first_event":0,"event_count":8}
01a2cc89-df43-7d21-9f38-64012f032e29	5	2026-12-31	D-114	live	\N	\N	\N	\N	2026-12-31 14:38:37.378108+00	2026-12-31 14:38:37.378108+00	2026-12-31 14:38:37.378108+00	settled	{"status":"settled","position":6,"next":null,"dealer":{"cards":["9H","KC"],"total":19},"seats":[{"seat":1,"player":null,"bet":"10.00","due":"-10.00","paid":null,"hands":[{"cards":["TS","7D"],"total":17,"stake":"10.00","outcome":"lose","due":"-10.00"}],"due_by_rules":"-10.00","wagered":"10.00","fee":"0.00"}],"banker":null}	9	01a2cc89-dea8-70aa-a60f-6aeb5523690a	01a2cc89-dedf-7057-96bf-fb13894a09f0	3	f	\N	\N
01a2cc8a-7e50-7a26-9271-ed8bb4c5c590	2	2026-12-31	D-114	live	\N	\N	\N	\N	2026-12-31 14:39:13.78567+00	2026-12-31 14:39:18.094451+00	\N	in_play		4	01a2cc89-de95-7687-9417-2eca73d17d46	01a2cc89-ded8-72b3-a1e5-56ff9afbd8a2	4	f	\N	\N
\.

COPY public.tables_ruleset (id, code, version, preset, rules_json, created_at, created_by) FROM stdin;
1	shoe	1	shoe	{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}	2026-12-31 14:38:21.295294+00	admin
2	single_deck	1	single_deck	{"decks":1,"pack":"standard","face_down":true,"continuous_shuffle":false,"dealer_hits_soft_17":true,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"late","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}	2026-12-31 14:38:21.361019+00	admin
3	european	1	european	{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"none","natural_takes":"all","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"9-11","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}	2026-12-31 14:38:21.397445+00	admin
4	double_exposure	1	double_exposure	{"decks":8,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"exposed","natural_takes":"original","natural_pays":"1:1","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"player","ties":"dealer","player_21_wins":false,"charlie":null,"double_on":"9-11","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":false,"even_money":false,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}	2026-12-31 14:38:21.439142+00	admin
5	spanish_21	1	spanish_21	{"decks":6,"pack":"spanish","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"player","ties":"push","player_21_wins":true,"charlie":null,"double_on":"any_cards","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"all_doubles","max_hands":4,"split_by":"value","resplit_aces":true,"hit_split_aces":true,"free_splits":"none","surrender":"late","insurance":true,"even_money":false,"bonuses":true,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}	2026-12-31 14:38:21.476191+00	admin
6	player_banker	1	player_banker	{"decks":1,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":false,"even_money":false,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"player","bank_rounds":1}	2026-12-31 14:38:21.526494+00	admin
7	free_bet	1	free_bet	{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":true,"dealer_22":"push","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"9-11","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":true,"hit_split_aces":false,"free_splits":"except_tens","surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}	2026-12-31 14:38:21.583858+00	admin
8	shoe	2	shoe	{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{"perfect_pairs":{"identical":"25:1","same_colour":"12:1","mixed":"6:1"},"21+3":{"suited_trips":"100:1","straight_flush":"40:1","trips":"30:1","straight":"10:1","flush":"9:1"},"lucky_ladies":{"queens_of_hearts_with_dealer_natural":"1000:1","queens_of_hearts":"125:1","identical":"19:1","suited":"9:1","any_20":"4:1"},"match_the_dealer":{"suited":"11:1","unsuited":"4:1"},"royal_match":{"suited_king_queen":"25:1","suited":"2.5:1"},"buster":{"three_cards":"2:1","four_cards":"2:1","five_cards":"4:1","six_cards":"12:1","seven_cards":"50:1","eight_cards_or_more":"250:1"}},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}	2026-12-31 14:38:21.620403+00	admin
9	european	2	european	{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":false,"dealer_22":"bust","hole_card":"none","natural_takes":"busted_plus_one","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":null,"natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"11","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":false,"free_doubles":"none","max_doubles":1,"double_rescue":"none","max_hands":2,"split_by":"value","resplit_aces":false,"hit_split_aces":false,"free_splits":"none","surrender":"not_against_ace","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{},"side_bets_up_to_bet":false,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}	2026-12-31 14:38:36.059635+00	admin
10	free_bet	2	free_bet	{"decks":6,"pack":"standard","face_down":false,"continuous_shuffle":false,"dealer_hits_soft_17":true,"dealer_22":"push","hole_card":"peek","natural_takes":"original","natural_pays":"3:2","black_jack_pays":null,"coupon_natural_pays":"1:1","natural_tie":"push","ties":"push","player_21_wins":false,"charlie":null,"double_on":"any_two","double_after_split":true,"double_for_less":true,"doubled_ace_counts_one":true,"free_doubles":"9-11","max_doubles":1,"double_rescue":"none","max_hands":4,"split_by":"value","resplit_aces":true,"hit_split_aces":false,"free_splits":"except_tens","surrender":"none","insurance":true,"even_money":true,"bonuses":false,"bonuses_after_split":true,"bonus_pays":{"five_cards":"3:2","six_cards":"2:1","seven_cards":"3:1","mixed":"3:2","suited":"2:1","spades":"3:1","super_bonus":[{"from_bet":"5.00","pays":"1000.00"},{"from_bet":"25.00","pays":"5000.00"}],"envy":"50.00"},"side_bets":{"buster":{"three_cards":"2:1","four_cards":"2:1","five_cards":"4:1","six_cards":"12:1","seven_cards":"50:1","eight_cards_or_more":"250:1"}},"side_bets_up_to_bet":true,"round_to":"0.01","round_for":"house","bank":"house","bank_rounds":1}	2026-12-31 14:38:36.488798+00	admin
\.

COPY public.tables_rundown (id, chips, tray, at, entered_at, by, badge, reference, win_as_entered, variance_as_entered, voided_at, voided_by, reason, shift_id) FROM stdin;
01a2cc89-d4c5-7651-9fb6-c4d4a3e03a0b	{"100": 11}	110000	2026-12-27 18:00:00+00	2026-12-31 14:38:34.693109+00	pit	B-pit	RD-1	-1005000	-251750	2026-12-31 14:38:34.734703+00	pit	a digit was left out	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb
01a2cc89-d512-705b-a818-bd24bc47e2b6	{"100": 110}	1100000	2026-12-27 18:00:00+00	2026-12-31 14:38:34.769866+00	pit	B-pit	\N	-15000	738250	\N	\N	\N	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb
\.

COPY public.tables_seatresult (seat, player, bet, wagered, due, paid, round_id, at) FROM stdin;
1	P-1	2500	5500	97250	\N	01a2cc89-d498-7c69-90a9-a392b5e5122c	2026-12-27 17:00:00+00
1	\N	2500	7500	7500	7500	01a2cc89-d49a-7fd0-b6ce-12e92350f449	2026-12-27 17:00:00+00
1	\N	1000	1000	1000	\N	01a2cc89-d49b-7ed9-bdf2-585e1570e3d2	2026-12-27 17:00:00+00
2	\N	2000	3000	-1000	\N	01a2cc89-d49b-7ed9-bdf2-585e1570e3d2	2026-12-27 17:00:00+00
1	\N	600000	600000	600000	650000	01a2cc89-d49c-78f1-a65b-0a70908b8c1c	2026-12-27 17:00:00+00
1	\N	5000	5000	-2500	\N	01a2cc89-d49d-745d-a923-4c3a6c17562c	2026-12-27 17:00:00+00
1	\N	1000	1000	1000	\N	01a2cc89-d49d-7b12-ac1e-d4025a075789	2026-12-27 17:00:00+00
1	\N	1000	1000	1000	\N	01a2cc89-d49e-7258-920c-f45f51bce39c	2026-12-27 17:00:00+00
1	\N	1000	1000	0	\N	01a2cc89-d49e-7a43-842f-f6a605415554	2026-12-27 17:00:00+00
1	\N	1000	1000	-1000	\N	01a2cc89-d49f-71aa-8cca-2d23e5064d14	2026-12-27 17:00:00+00
1	\N	1000	1000	-1000	\N	01a2cc89-d49f-7a98-b644-1ef7b27e70f3	2026-12-27 17:00:00+00
1	\N	1000	1000	1000	\N	01a2cc89-d4a0-71bf-8113-13e2d6374a39	2026-12-27 17:00:00+00
1	\N	2000	2000	2000	1500	01a2cc89-d53d-7a35-8539-c24ba284f692	2026-12-27 19:00:00+00
1	\N	1000	1000	1000	1000	01a2cc89-d598-71d6-9b9b-741c8bd89679	2026-12-27 19:00:00+00
1	\N	1000	1000	0	\N	01a2cc89-d5ae-797d-b256-5f7fe4c4e810	2026-12-27 19:00:00+00
1	\N	1000	1000	0	\N	01a2cc89-d5c5-7b9f-8a88-73b9a4695b54	2026-12-27 19:00:00+00
1	\N	1000	1000	1000	\N	01a2cc89-d5d2-7caf-ae00-be34743c5521	2026-12-27 19:00:00+00
1	\N	1000	1000	1000	\N	01a2cc89-d5e7-7cf4-a421-9a97f8afa58c	2026-12-27 19:00:00+00
1	\N	1000	1000	-1000	\N	01a2cc89-d5fc-7b4e-a7a7-24f010e84d57	2026-12-27 19:00:00+00
1	P-2	2500	2500	0	\N	01a2cc89-d626-7f0e-a189-5b29a951650c	2026-12-27 20:00:00+00
2	P-3	5000	5000	0	\N	01a2cc89-d626-7f0e-a189-5b29a951650c	2026-12-27 20:00:00+00
1	P-1	1000	3000	3500	\N	01a2cc89-d63f-7449-8a6b-f49dd1eb0511	2026-12-27 21:00:00+00
1	P-1	1000	1500	0	\N	01a2cc89-d662-7059-8a1f-52b9212e71d9	2026-12-27 21:00:00+00
1	P-1	1000	1000	1500	\N	01a2cc89-d678-7733-bea1-ae9e17111b22	2026-12-27 21:00:00+00
1	P-1	1000	1000	0	\N	01a2cc89-d683-7148-adc9-eea6d360963d	2026-12-27 21:00:00+00
1	P-1	1000	1000	0	\N	01a2cc89-d68c-751f-bbce-12ba7b1e2fc9	2026-12-27 21:00:00+00
1	\N	1000	1000	1000	\N	01a2cc89-d713-7d8d-99f2-95775466618a	2026-12-27 22:00:00+00
1	Zoë	2500	7500	2500	2500	01a2cc89-d75f-7a3c-bf6a-330bca461b10	2026-12-27 23:00:00+00
4	P-2	125000	125000	0	125000	01a2cc89-d75f-7a3c-bf6a-330bca461b10	2026-12-27 23:00:00+00
1	\N	1000	1000	1000	\N	01a2cc89-d9be-74a1-b9a9-d08e12fc9428	2026-12-29 16:00:00+00
1	\N	1000	2000	-2000	\N	01a2cc89-da13-7424-aa05-e5e8640abd24	2026-12-29 16:00:00+00
1	\N	1000	2000	-2000	\N	01a2cc89-da2d-7c15-ba41-2520c29ba39c	2026-12-29 16:00:00+00
1	\N	1000	1000	-500	\N	01a2cc89-da2e-7353-9759-f029baad245d	2026-12-29 16:00:00+00
1	\N	1000	2000	2000	\N	01a2cc89-da2e-7762-8f92-778a72f2a92f	2026-12-29 16:00:00+00
1	\N	1000	1000	-1000	\N	01a2cc89-da95-7c26-82f3-92f76c561759	2026-12-29 16:00:00+00
1	\N	1000	1000	3000	\N	01a2cc89-daf8-7251-9f32-c65375ba717c	2026-12-29 16:00:00+00
1	\N	1000	2000	-1000	\N	01a2cc89-dafe-7e6e-9b24-365c7ad70cb1	2026-12-29 16:00:00+00
1	\N	1000	1000	1000	\N	01a2cc89-db5b-7525-a2a3-423602e75206	2026-12-29 16:00:00+00
1	\N	1000	1000	-1000	\N	01a2cc89-db61-767f-b818-7819115a224a	2026-12-29 16:00:00+00
1	\N	1000	1000	0	\N	01a2cc89-dba2-74b1-bedc-0d08ab5dec1a	2026-12-29 16:00:00+00
1	\N	1000	1000	-1000	\N	01a2cc89-dba8-7c59-967c-c7edb6775b6a	2026-12-29 16:00:00+00
1	\N	1000	1000	1000	\N	01a2cc89-dbb1-728c-8408-5c271c64a1c5	2026-12-29 16:00:00+00
1	\N	1000	1000	-1000	\N	01a2cc89-dbb8-7400-ae47-38f45a0c9b87	2026-12-29 16:00:00+00
1	\N	1000	1000	1000	\N	01a2cc89-dbbe-7e88-95b7-3eae161df6d2	2026-12-29 16:00:00+00
1	\N	1000	2500	5500	\N	01a2cc89-dbdc-7f35-9a6f-10fb805b5ff6	2026-12-29 16:00:00+00
1	\N	5000	15000	-15000	\N	01a2cc89-dbdd-7afb-be19-afacf128a61d	2026-12-29 16:00:00+00
1	\N	1000	1000	1000	1000	01a2cc89-dc68-7224-af93-8e4cf64f17fc	2026-12-29 16:00:00+00
1	\N	1000	2000	2000	\N	01a2cc89-dcb0-7492-83fc-b8d34f24cf48	2026-12-29 17:00:00+00
1	\N	1000	1000	0	\N	01a2cc89-dd4d-7c87-b7e7-caa14e8bd0c8	2026-12-29 18:00:00+00
1	P-3	1000	1000	1000	\N	01a2cc89-debf-76ad-b0f9-0b42dbf82093	2026-12-31 14:38:37.247245+00
2	\N	1000	1000	1000	\N	01a2cc89-df10-790f-9357-6620750fdc7f	2026-12-31 14:38:37.328417+00
1	\N	1000	1000	-1000	\N	01a2cc89-df43-7d21-9f38-64012f032e29	2026-12-31 14:38:37.378108+00
1	\N	1000	1000	-1000	\N	01a2cc89-df4d-7c66-8994-ace901475b1a	2026-12-31 14:38:37.389628+00
\.

COPY public.tables_shift (id, gaming_day, status, dealer, reference, opened_at, opened_by, opener_badge, game, opener_chips, opener, closed_at, closed_by, closer_badge, closer_chips, closer, coverage, signed_off, opener_now, closer_now, cash_now, due, rulings, mispays, fills, credits, buy_ins, markers, cash, settled, payouts, observed, rolled_from_id, table_id, kept, coupons, coupons_counted, assumed, inferred, standing_bets, uncertain_squares, uncertain) FROM stdin;
01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	2026-12-27	counted	D-114	\N	2026-12-27 23:00:00+00	pit	B-pit	shoe	{"100": 111}	1110000	2026-12-28 04:00:00+00	pit	B-pit	{"100": 98}	980000	partial	t	1110000	990000	0	-3500	0	-124000	0	0	0	0	0	1	3	3	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	1	\N	0	\N	0	0	\N	0	0
01a2cc89-d9a7-7de2-8228-bc28e8322b41	2026-12-29	counted	D-300	\N	2026-12-29 15:00:00+00	pit	B-pit	single_deck	{"5": 200, "25": 160, "100": 50}	1000000	2026-12-29 17:00:00+00	pit	B-pit	{"5": 200, "25": 160, "100": 50}	1000000	full	f	1000000	1000000	0	-1000	0	0	0	0	0	0	0	1	1	0	\N	2	\N	0	\N	0	0	\N	0	0
01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	2026-12-27	counted	D-200	O-1	2026-12-27 15:00:00+00	pit	B-pit	shoe	{"1": 50, "5": 200, "25": 160, "100": 50}	1005000	2026-12-27 23:00:00+00	pit	B-pit	{"100": 111}	1110000	partial	t	1005000	1110000	1090000	-721600	-4000	-50000	1250000	0	1140000	40000	1090000	20	29	6	\N	1	{"p-1": {"player": "P-1", "min_bet": 500}}	1500	500	0	0	\N	0	0
01a2cc89-dae0-711e-9cde-d929d3f9c7c6	2026-12-29	counted	D-300	\N	2026-12-29 15:00:00+00	pit	B-pit	spanish_21	{"5": 200, "25": 160, "100": 50}	1000000	2026-12-29 17:00:00+00	pit	B-pit	{"5": 200, "25": 160, "100": 50}	1000000	full	f	1000000	1000000	0	-2000	0	0	0	0	0	0	0	2	2	0	\N	5	\N	0	\N	0	0	\N	0	0
01a2cc89-d9fb-7faf-8a73-b51f23745fd0	2026-12-29	counted	D-300	\N	2026-12-29 15:00:00+00	pit	B-pit	european	{"5": 200, "25": 160, "100": 50}	1000000	2026-12-29 17:00:00+00	pit	B-pit	{"5": 200, "25": 160, "100": 50}	1000000	full	f	1000000	1000000	0	2500	0	0	0	0	0	0	0	4	4	0	\N	3	\N	1000	\N	0	0	\N	0	0
01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	2026-12-29	counted	D-300	\N	2026-12-29 15:00:00+00	pit	B-pit	european	{"5": 200, "25": 160, "100": 50}	1000000	2026-12-29 19:00:00+00	pit	B-pit	{"5": 200, "25": 160, "100": 50}	1000000	partial	f	1000000	1000000	0	-3000	0	0	0	0	0	0	0	2	2	1	\N	9	\N	0	\N	1	2	{"bets": [{"seat": 1, "amount": "10.00"}]}	100	1000
01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	2026-12-29	counted	D-300	\N	2026-12-29 15:00:00+00	pit	B-pit	double_exposure	{"5": 200, "25": 160, "100": 50}	1000000	2026-12-29 17:00:00+00	pit	B-pit	{"5": 200, "25": 160, "100": 50}	1000000	full	f	1000000	1000000	0	1000	0	0	0	0	0	0	0	1	1	0	\N	4	\N	0	\N	0	0	\N	0	0
01a2cc89-db43-7395-852d-abf3b2e37aa4	2026-12-29	closed	D-300	\N	2026-12-29 15:00:00+00	pit	B-pit	player_banker	{"5": 200, "25": 160, "100": 50}	1000000	2026-12-29 17:00:00+00	pit	B-pit	{"5": 200, "25": 160, "100": 50}	1000000	full	f	1000000	1000000	\N	300	0	0	0	0	0	0	0	2	4	0	\N	6	\N	0	\N	0	0	\N	0	0
01a2cc89-db87-7f4e-9828-ae3ab240d2a1	2026-12-29	counted	D-300	\N	2026-12-29 15:00:00+00	pit	B-pit	free_bet	{"5": 200, "25": 160, "100": 50}	1000000	2026-12-29 17:00:00+00	pit	B-pit	{"5": 200, "25": 160, "100": 50}	1000000	full	f	1000000	1000000	0	9500	0	0	0	0	0	0	0	7	9	0	\N	7	\N	1000	2000	0	0	\N	0	0
01a2cc89-de95-7687-9417-2eca73d17d46	2026-12-31	open	D-114	\N	2026-12-31 14:38:37.201696+00	pit	B-pit	double_exposure	{"5": 200, "25": 160, "100": 50}	1000000	\N	\N	\N	\N	\N	full	f	1000000	\N	\N	0	0	0	0	0	0	0	0	0	0	0	\N	4	\N	0	\N	0	0	\N	0	0
01a2cc89-de82-7469-9db8-f624d9fdfef0	2026-12-31	open	D-114	\N	2026-12-31 14:38:37.18276+00	pit	B-pit	spanish_21	{"5": 200, "25": 160, "100": 50}	1000000	\N	\N	\N	\N	\N	full	f	1000000	\N	\N	-2000	0	0	0	0	0	0	0	2	2	0	\N	5	\N	0	\N	0	0	\N	0	0
01a2cc89-dea8-70aa-a60f-6aeb5523690a	2026-12-31	open	D-114	\N	2026-12-31 14:38:37.220531+00	pit	B-pit	european	{"5": 200, "25": 160, "100": 50}	1000000	\N	\N	\N	\N	\N	full	f	1000000	\N	\N	1000	0	0	0	0	0	0	0	1	1	0	\N	3	\N	0	\N	0	0	\N	0	0
01a2cc89-de6d-7a7b-b713-5d17a46a213d	2026-12-31	open	D-114	\N	2026-12-31 14:38:37.161977+00	pit	B-pit	shoe	{"5": 200, "25": 160, "100": 50}	1000000	\N	\N	\N	\N	\N	full	f	1000000	\N	\N	1000	0	0	0	0	0	0	0	1	1	0	\N	1	\N	0	\N	0	0	\N	0	0
\.

COPY public.tables_shoe (id, from_sheet, cut_by, reference, opened_at, closed_at, studied, burned, seen, last_shift_id, ruleset_id, shift_id, table_id) FROM stdin;
01a2cc89-da25-74f9-9489-b909fce2cc34	f	\N	\N	2026-12-29 16:00:00+00	2026-12-29 17:00:00+00	t	[]	{"4D": 1, "6C": 1, "6D": 1, "7S": 1, "8D": 1, "8H": 1, "8S": 1, "9C": 1, "9D": 1, "9H": 1, "AH": 1, "KH": 1, "KS": 1, "TC": 1, "TD": 1}	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	9	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	3
01a2cc89-da8d-7bfb-b84a-312f199b4733	f	\N	\N	2026-12-29 15:00:00+00	2026-12-29 17:00:00+00	t	[]	{"9D": 1, "9H": 1, "KC": 1, "TS": 1}	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	4	01a2cc89-da7a-7a17-b106-0e5a9f6b22eb	4
01a2cc89-daf0-742d-b9f6-06a8b718d42d	f	\N	\N	2026-12-29 15:00:00+00	2026-12-29 17:00:00+00	t	[]	{"2C": 1, "5C": 1, "6D": 1, "6S": 1, "7S": 1, "8S": 1, "9D": 1, "9H": 1, "KC": 1, "KH": 1}	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	5	01a2cc89-dae0-711e-9cde-d929d3f9c7c6	5
01a2cc89-ded8-72b3-a1e5-56ff9afbd8a2	f	\N	\N	2026-12-31 14:38:37.270976+00	\N	f	[]	{}	01a2cc89-de95-7687-9417-2eca73d17d46	4	01a2cc89-de95-7687-9417-2eca73d17d46	4
01a2cc89-db53-7559-aa78-4cbe4bd12121	f	\N	\N	2026-12-29 15:00:00+00	2026-12-29 17:00:00+00	t	[]	{"7D": 1, "8C": 1, "9D": 1, "9H": 1, "KC": 1, "KD": 1, "TH": 1, "TS": 1}	01a2cc89-db43-7395-852d-abf3b2e37aa4	6	01a2cc89-db43-7395-852d-abf3b2e37aa4	6
01a2cc89-ded1-78ed-a1de-67019aa6b92e	f	\N	\N	2026-12-31 14:38:37.263475+00	\N	f	["5H"]	{"5H": 1, "8C": 1, "9H": 1, "KD": 1, "KS": 1}	01a2cc89-de82-7469-9db8-f624d9fdfef0	5	01a2cc89-de82-7469-9db8-f624d9fdfef0	5
01a2cc89-dedf-7057-96bf-fb13894a09f0	f	\N	\N	2026-12-31 14:38:37.277856+00	\N	f	[]	{"7D": 1, "9H": 1, "KC": 1, "TS": 1}	01a2cc89-dea8-70aa-a60f-6aeb5523690a	9	01a2cc89-dea8-70aa-a60f-6aeb5523690a	3
01a2cc89-dec9-7ae7-926d-8eb28a367de6	f	\N	\N	2026-12-31 14:38:37.256428+00	\N	f	[]	{"7D": 1, "9H": 1, "KC": 1, "TS": 1}	01a2cc89-de6d-7a7b-b713-5d17a46a213d	8	01a2cc89-de6d-7a7b-b713-5d17a46a213d	1
01a2cc89-c2a2-749f-a1a0-8b8e64c1c235	f	P-1	\N	2026-12-27 15:00:00+00	2026-12-28 04:00:00+00	t	["2C", "3D"]	{"2D": 1, "2H": 1, "2S": 1, "3D": 2, "3H": 1, "3S": 1, "4C": 2, "4D": 1, "4S": 1, "5C": 1, "5H": 1, "6D": 1, "7C": 2, "7D": 1, "7H": 1, "7S": 2, "8C": 1, "8D": 1, "8H": 2, "9C": 1, "9D": 2, "9H": 1, "AC": 2, "AH": 1, "JC": 1, "JD": 1, "JH": 1, "JS": 1, "KS": 1, "QH": 1, "TC": 1, "TD": 1, "TH": 1, "TS": 1}	01a2cc89-d6bd-7ec2-a4d8-1db589041cd2	8	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	1
01a2cc89-d9b7-701e-9aa7-e06611143b79	f	\N	\N	2026-12-29 15:00:00+00	2026-12-29 17:00:00+00	t	[]	{"8C": 1, "9H": 1, "TS": 2}	01a2cc89-d9a7-7de2-8228-bc28e8322b41	2	01a2cc89-d9a7-7de2-8228-bc28e8322b41	2
01a2cc89-da0b-794f-870e-b5e5dc24b73f	f	\N	\N	2026-12-29 15:00:00+00	2026-12-29 16:00:00+00	t	[]	{"5D": 1, "6S": 1, "9C": 1, "AS": 1, "TH": 1}	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	3	01a2cc89-d9fb-7faf-8a73-b51f23745fd0	3
01a2cc89-db99-70eb-948f-4426884254fb	f	\N	\N	2026-12-29 15:00:00+00	2026-12-29 16:00:00+00	t	[]	{"3C": 1, "5D": 1, "5H": 1, "5S": 1, "6C": 1, "6H": 1, "6S": 1, "8D": 2, "8H": 1, "8S": 2, "9C": 1, "9D": 2, "9H": 1, "9S": 1, "AH": 1, "JS": 1, "KS": 1, "QD": 1, "QS": 1, "TC": 1, "TD": 1, "TH": 2}	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	7	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	7
01a2cc89-dbd5-7c82-9ce7-06f3aa0b5d06	f	\N	\N	2026-12-29 16:00:00+00	2026-12-29 17:00:00+00	t	[]	{"2D": 1, "2S": 1, "6H": 1, "8C": 1, "8D": 1, "8H": 1, "9H": 1, "AD": 1, "AS": 1, "KD": 1, "TH": 1}	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	10	01a2cc89-db87-7f4e-9828-ae3ab240d2a1	7
01a2cc89-dc4f-7d30-9278-dc0b19bc8493	f	\N	\N	2026-12-29 15:00:00+00	2026-12-29 19:00:00+00	t	[]	{"2S": 1, "3C": 1, "3S": 1, "6H": 1, "7D": 1, "8S": 1, "9H": 1, "KC": 1}	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	9	01a2cc89-dc3e-7562-9872-ba0a7e6e07d8	9
01a2cc89-deb8-7005-bc5e-b3ed90db90bd	f	\N	\N	2026-12-31 14:38:37.238779+00	2026-12-31 14:38:37.263475+00	t	[]	{"2S": 1, "3S": 1, "4S": 1, "5S": 1, "6S": 1, "7S": 1, "8S": 1, "9S": 1}	01a2cc89-de82-7469-9db8-f624d9fdfef0	5	01a2cc89-de82-7469-9db8-f624d9fdfef0	5
\.

COPY public.tables_signature (id, paper, role, by, badge, at, reason, struck, shift_id, slip_id) FROM stdin;
01a2cc89-c296-7348-a307-e99ce35a980a	opener	dealer	dealer	B-dealer	2026-12-27 15:00:00+00	\N	f	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N
01a2cc89-c3a2-70f4-9b39-f0c2db23e747	slip	cage	cage	B-cage	2026-12-27 17:00:00+00	\N	f	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c388-7c1b-8e80-e08e1da99acc
01a2cc89-c3bd-746d-bb34-1d60a8a37522	slip	security	security	B-security	2026-12-27 17:00:00+00	\N	f	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c388-7c1b-8e80-e08e1da99acc
01a2cc89-c3d7-766e-858e-f5748aae2784	slip	dealer	dealer	B-dealer	2026-12-27 17:00:00+00	\N	f	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c388-7c1b-8e80-e08e1da99acc
01a2cc89-c3f9-7d62-afa5-1ac793f56bf5	void	pit	pit	B-pit	2026-12-31 14:38:30.388857+00	a stack short	t	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c388-7c1b-8e80-e08e1da99acc
01a2cc89-c41d-7aa9-ab5f-328df56632e8	void_withdrawal	pit	pit	B-pit	2026-12-31 14:38:30.424087+00	the stack was found	f	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c388-7c1b-8e80-e08e1da99acc
01a2cc89-c44a-7c8d-b0d2-6261a8c60cbd	slip	cage	cage	B-cage	2026-12-27 17:00:00+00	\N	f	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c434-7cf5-990a-ac5a6b75df37
01a2cc89-c463-7183-895a-5187d730e574	slip	security	security	B-security	2026-12-27 17:00:00+00	\N	f	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c434-7cf5-990a-ac5a6b75df37
01a2cc89-c47e-701e-97ef-98fc10f8eb2d	slip	dealer	dealer	B-dealer	2026-12-27 17:00:00+00	\N	f	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c434-7cf5-990a-ac5a6b75df37
01a2cc89-c499-7d43-ba0d-f37120a06b01	void	pit	pit	B-pit	2026-12-31 14:38:30.550508+00	the wrong table	f	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c434-7cf5-990a-ac5a6b75df37
01a2cc89-c4b1-78c3-a15f-12d881a515e1	void	cage	cage	B-cage	2026-12-31 14:38:30.574189+00	the wrong table	f	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	01a2cc89-c434-7cf5-990a-ac5a6b75df37
01a2cc89-d703-7d3b-824e-0c9404503faf	closer	dealer	dealer	B-dealer	2026-12-27 23:00:00+00	\N	f	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	\N
\.

COPY public.tables_signoff (gaming_day, by, badge, at, note) FROM stdin;
2026-12-27	auditor	B-auditor	2026-12-31 14:38:35.574947+00	Seen and agreed.
\.

COPY public.tables_slip (id, number, kind, chips, amount, status, signers, at, by, badge, reference, posted_at, voided_at, shift_id, table_id) FROM stdin;
01a2cc89-c388-7c1b-8e80-e08e1da99acc	1	fill	{"100": 125}	1250000	posted	["cage", "security", "dealer"]	2026-12-27 17:00:00+00	pit	B-pit	\N	2026-12-27 17:00:00+00	\N	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	1
01a2cc89-c434-7cf5-990a-ac5a6b75df37	2	credit	{"100": 10}	100000	void	["cage", "security", "dealer"]	2026-12-27 17:00:00+00	pit	B-pit	\N	2026-12-27 17:00:00+00	2026-12-31 14:38:30.574189+00	01a2cc89-c24a-7bcf-a9f6-9e8a4ce5b9bb	1
01a2cc89-df5e-763a-8938-d888f4ee5d6f	3	fill	{"25": 40}	100000	pending	["cage", "security", "dealer"]	2026-12-31 14:38:37.4006+00	pit	B-pit	\N	\N	\N	01a2cc89-de6d-7a7b-b713-5d17a46a213d	1
\.

COPY public.tables_table (id, code, ruleset, seats, min_bet, max_bet, retired, journal_length, closed_at_record, rounds_dealt, banker, banker_run, rounds_per_hour, side_max_bet, side_min_bet, decisions, round_pause, written_at) FROM stdin;
8	OLD	shoe	7	0	\N	t	0	0	0	\N	0	60	\N	\N	keyed	\N	\N
2	BJ02	single_deck	7	500	200000	f	8	5	1	\N	1	60	\N	\N	keyed	\N	2026-12-31 14:38:36.011562+00
9	READ	european	7	0	\N	f	26	23	3	\N	1	60	\N	\N	inferred	600	2026-12-31 14:38:36.995934+00
6	BJ06	player_banker	7	500	200000	f	6	6	2	\N	2	60	\N	\N	keyed	\N	2026-12-31 14:38:36.402018+00
7	BJ07	free_bet	7	500	200000	f	17	13	7	\N	1	60	2500	100	keyed	\N	2026-12-31 14:38:36.567694+00
5	BJ05	spanish_21	7	500	200000	f	28	13	4	\N	1	60	\N	\N	keyed	\N	2026-12-31 14:38:37.363836+00
3	BJ03	european	7	500	200000	f	17	10	5	\N	1	60	\N	\N	keyed	\N	2026-12-31 14:38:37.378108+00
1	BJ01	shoe	7	500	500000	f	115	90	28	\N	1	60	\N	\N	keyed	\N	2026-12-31 14:38:37.428496+00
4	BJ04	double_exposure	7	500	200000	f	11	5	2	\N	1	60	\N	\N	keyed	\N	2026-12-31 14:39:18.094451+00
\.

SELECT pg_catalog.setval('pgmq.q_celery_msg_id_seq', 104, true);

SELECT pg_catalog.setval('pgmq.q_sealing_msg_id_seq', 45, true);

SELECT pg_catalog.setval('public.audit_rating_id_seq', 8, true);

SELECT pg_catalog.setval('public.audit_reportpart_id_seq', 74, true);

SELECT pg_catalog.setval('public.audit_study_id_seq', 11, true);

SELECT pg_catalog.setval('public.audit_theory_id_seq', 13, true);

SELECT pg_catalog.setval('public.auth_group_id_seq', 1, false);

SELECT pg_catalog.setval('public.auth_group_permissions_id_seq', 1, false);

SELECT pg_catalog.setval('public.auth_permission_id_seq', 228, true);

SELECT pg_catalog.setval('public.django_content_type_id_seq', 57, true);

SELECT pg_catalog.setval('public.django_migrations_id_seq', 63, true);

SELECT pg_catalog.setval('public.staff_account_id_seq', 14, true);

SELECT pg_catalog.setval('public.staff_signin_id_seq', 14, true);

SELECT pg_catalog.setval('public.tables_cardlink_id_seq', 4, true);

SELECT pg_catalog.setval('public.tables_limits_id_seq', 15, true);

SELECT pg_catalog.setval('public.tables_nameword_id_seq', 6, true);

SELECT pg_catalog.setval('public.tables_ruleset_id_seq', 20, true);

SELECT pg_catalog.setval('public.tables_table_id_seq', 9, true);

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

ALTER TABLE ONLY public.audit_activity
    ADD CONSTRAINT audit_activity_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.audit_activity
    ADD CONSTRAINT audit_activity_position_key UNIQUE ("position");

ALTER TABLE ONLY public.audit_delivery
    ADD CONSTRAINT audit_delivery_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.audit_gathered
    ADD CONSTRAINT audit_gathered_pkey PRIMARY KEY (journal);

ALTER TABLE ONLY public.audit_keptlead
    ADD CONSTRAINT audit_keptlead_pkey PRIMARY KEY (finding_id);

ALTER TABLE ONLY public.audit_keptodds
    ADD CONSTRAINT audit_keptodds_pkey PRIMARY KEY (ruleset_id);

ALTER TABLE ONLY public.audit_keptwatch
    ADD CONSTRAINT audit_keptwatch_pkey PRIMARY KEY (subject);

ALTER TABLE ONLY public.audit_movein
    ADD CONSTRAINT audit_movein_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.audit_rated
    ADD CONSTRAINT audit_rated_pkey PRIMARY KEY (table_id);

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

ALTER TABLE ONLY public.audit_webhook
    ADD CONSTRAINT audit_webhook_pkey PRIMARY KEY (id);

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

ALTER TABLE ONLY public.tables_cardlink
    ADD CONSTRAINT tables_cardlink_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_dealerturn
    ADD CONSTRAINT tables_dealerturn_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_draw
    ADD CONSTRAINT tables_draw_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_dropcount
    ADD CONSTRAINT tables_dropcount_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_exchange
    ADD CONSTRAINT tables_exchange_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_exchange
    ADD CONSTRAINT tables_exchange_replaces_id_key UNIQUE (replaces_id);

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

ALTER TABLE ONLY public.tables_nameword
    ADD CONSTRAINT tables_nameword_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_patron
    ADD CONSTRAINT tables_patron_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_personaldetails
    ADD CONSTRAINT tables_personaldetails_pkey PRIMARY KEY (patron_id);

ALTER TABLE ONLY public.tables_ratingslip
    ADD CONSTRAINT tables_ratingslip_follows_id_key UNIQUE (follows_id);

ALTER TABLE ONLY public.tables_ratingslip
    ADD CONSTRAINT tables_ratingslip_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_record
    ADD CONSTRAINT tables_record_pkey PRIMARY KEY (journal, number);

ALTER TABLE ONLY public.tables_riderresult
    ADD CONSTRAINT tables_riderresult_pkey PRIMARY KEY (round_id, seat, rider);

ALTER TABLE ONLY public.tables_round
    ADD CONSTRAINT tables_round_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_ruleset
    ADD CONSTRAINT tables_ruleset_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tables_rundown
    ADD CONSTRAINT tables_rundown_pkey PRIMARY KEY (id);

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

CREATE INDEX activity_by_shift ON public.audit_activity USING btree (shift) WHERE (shift IS NOT NULL);

CREATE INDEX activity_by_type ON public.audit_activity USING btree (type, "position");

CREATE INDEX audit_keptwatch_subject_ca56b2a8_like ON public.audit_keptwatch USING btree (subject text_pattern_ops);

CREATE INDEX audit_rating_gaming_day_2d234593 ON public.audit_rating USING btree (gaming_day);

CREATE INDEX audit_rating_shift_id_22d36b4c ON public.audit_rating USING btree (shift_id);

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

CREATE INDEX barred_patrons ON public.tables_patron USING btree (id) WHERE (NOT (status = 'active'::text));

CREATE INDEX credit_lines ON public.tables_patron USING btree (id) WHERE (credit_limit IS NOT NULL);

CREATE INDEX delivery_by_webhook ON public.audit_delivery USING btree (webhook_id, id);

CREATE INDEX django_session_expire_date_a5c62663 ON public.django_session USING btree (expire_date);

CREATE INDEX django_session_session_key_c0390e0f_like ON public.django_session USING btree (session_key varchar_pattern_ops);

CREATE INDEX done_reports ON public.audit_report USING btree (announced, finished_at) WHERE (status = 'done'::text);

CREATE INDEX draw_by_table ON public.tables_draw USING btree (table_id, record);

CREATE INDEX entry_corrects ON public.ledger_entry USING btree (corrects) WHERE (corrects IS NOT NULL);

CREATE INDEX exchange_by_player ON public.tables_exchange USING btree (public.player_key(translate(player, '	

                  　​﻿'::text, ''::text)), id) WHERE (player IS NOT NULL);

CREATE INDEX exchange_by_time ON public.tables_exchange USING btree (at);

CREATE INDEX finding_by_patron ON public.tables_finding USING btree (patron) WHERE (patron IS NOT NULL);

CREATE INDEX finding_by_player ON public.tables_finding USING btree (public.player_key(translate(player, '	

                  　​﻿'::text, ''::text)), id) WHERE (player IS NOT NULL);

CREATE INDEX house_activity_by_time ON public.audit_activity USING btree ("timestamp") WHERE (shift IS NULL);

CREATE INDEX house_record_by_time ON public.tables_record USING btree ("time") WHERE (journal = 0);

CREATE INDEX inferred_rounds ON public.tables_round USING btree (id, confidence) WHERE (confidence IS NOT NULL);

CREATE INDEX last_heard ON public.tables_record USING btree (device, date_bin('00:01:00'::interval, "time", '1970-01-01 00:00:00+00'::timestamp with time zone)) WHERE (device IS NOT NULL);

CREATE INDEX ledger_account_code_e0a3af95_like ON public.ledger_account USING btree (code text_pattern_ops);

CREATE INDEX ledger_entry_day_83c51b88 ON public.ledger_entry USING btree (day);

CREATE INDEX ledger_entry_period_947423dd ON public.ledger_entry USING btree (period);

CREATE INDEX ledger_entry_subject_8ee1386f ON public.ledger_entry USING btree (subject);

CREATE INDEX limits_by_time ON public.tables_limits USING btree (table_id, since);

CREATE INDEX link_by_key ON public.tables_cardlink USING btree (key);

CREATE INDEX marker_by_player ON public.tables_marker USING btree (public.player_key(translate(player, '	

                  　​﻿'::text, ''::text)), id) WHERE (player IS NOT NULL);

CREATE UNIQUE INDEX nobody_signs_twice ON public.tables_signature USING btree (slip_id, paper, badge) WHERE ((paper = ANY (ARRAY['slip'::text, 'void'::text])) AND (NOT struck));

CREATE UNIQUE INDEX one_countersignature ON public.tables_signature USING btree (shift_id, paper) WHERE ((slip_id IS NULL) AND (NOT struck));

CREATE UNIQUE INDEX one_open_shift ON public.tables_shift USING btree (table_id) WHERE (status = 'open'::text);

CREATE UNIQUE INDEX one_open_shoe ON public.tables_shoe USING btree (table_id) WHERE (closed_at IS NULL);

CREATE UNIQUE INDEX one_patron_a_card ON public.tables_cardlink USING btree (key) WHERE (unlinked_at IS NULL);

CREATE UNIQUE INDEX one_rating_slip_a_seat ON public.tables_ratingslip USING btree (table_id, seat) WHERE (status = ANY (ARRAY['open'::text, 'paused'::text]));

CREATE UNIQUE INDEX one_report_an_occasion ON public.audit_report USING btree (kind, from_day, occasion, counts) WHERE scheduled;

CREATE UNIQUE INDEX one_round_in_play ON public.tables_round USING btree (table_id) WHERE (status = 'in_play'::text);

CREATE UNIQUE INDEX one_signer_a_role ON public.tables_signature USING btree (slip_id, role) WHERE (paper = 'slip'::text);

CREATE INDEX open_findings ON public.tables_finding USING btree (id) WHERE (status = 'open'::text);

CREATE INDEX parts_to_do ON public.audit_reportpart USING btree (report_id, id) WHERE (result IS NULL);

CREATE INDEX patron_by_word ON public.tables_nameword USING btree (word, words, patron_id);

CREATE INDEX rating_by_player ON public.audit_rating USING btree (public.player_key(translate(player, '	

                  　​﻿'::text, ''::text))) WHERE (player IS NOT NULL);

CREATE INDEX rating_slip_by_player ON public.tables_ratingslip USING btree (public.player_key(translate(player, '	

                  　​﻿'::text, ''::text)), id) WHERE (player IS NOT NULL);

CREATE INDEX rating_slips_in_order ON public.tables_ratingslip USING btree (public.player_key(player));

CREATE INDEX ratings_in_order ON public.audit_rating USING btree (public.player_key(player));

CREATE INDEX record_by_day ON public.tables_record USING btree (kind, "substring"(body, '"(?:gaming_)?day":"([0-9-]{10})"'::text)) WHERE ((journal = 0) OR (kind = 'shift_opened'::text) OR (body ~~ '%"corrects":%'::text));

CREATE INDEX record_by_shift ON public.tables_record USING btree (shift, date_bin('00:01:00'::interval, "time", '1970-01-01 00:00:00+00'::timestamp with time zone));

CREATE INDEX reversed_exchanges ON public.tables_exchange USING btree (reversed_at) WHERE (reversed_at IS NOT NULL);

CREATE INDEX rider_by_player ON public.tables_riderresult USING btree (public.player_key(translate(player, '	

                  　​﻿'::text, ''::text)), round_id) WHERE (player IS NOT NULL);

CREATE INDEX rider_by_player_and_time ON public.tables_riderresult USING btree (public.player_key(translate(player, '	

                  　​﻿'::text, ''::text)), at, round_id) WHERE (player IS NOT NULL);

CREATE INDEX round_by_day ON public.tables_round USING btree (gaming_day, id);

CREATE INDEX round_by_dealer_key ON public.tables_round USING btree (public.player_key(dealer), id);

CREATE INDEX round_by_reference ON public.tables_round USING btree (reference) WHERE (reference IS NOT NULL);

CREATE INDEX round_by_shoe ON public.tables_round USING btree (shoe_id, number);

CREATE INDEX round_by_table ON public.tables_round USING btree (table_id, id);

CREATE INDEX round_by_table_and_time ON public.tables_round USING btree (table_id, at);

CREATE INDEX round_from_sheet ON public.tables_round USING btree (fingerprint) WHERE (fingerprint IS NOT NULL);

CREATE INDEX seat_by_player ON public.tables_seatresult USING btree (public.player_key(translate(player, '	

                  　​﻿'::text, ''::text)), round_id) WHERE (player IS NOT NULL);

CREATE INDEX seat_by_player_and_time ON public.tables_seatresult USING btree (public.player_key(translate(player, '	

                  　​﻿'::text, ''::text)), at, round_id) WHERE (player IS NOT NULL);

CREATE INDEX secret_draws ON public.tables_draw USING btree (table_id) WHERE secret;

CREATE INDEX shoes_to_study ON public.tables_shoe USING btree (id) WHERE (NOT studied);

CREATE INDEX shuffles ON public.tables_record USING btree (journal, number) WHERE (body ~~ '%"type":"shuffle"%'::text);

CREATE INDEX staff_account_name_2aa7b961_like ON public.staff_account USING btree (name text_pattern_ops);

CREATE INDEX staff_apikey_account_id_aef2cd03 ON public.staff_apikey USING btree (account_id);

CREATE INDEX staff_apikey_digest_a5665a08_like ON public.staff_apikey USING btree (digest text_pattern_ops);

CREATE INDEX staff_signin_at_8aaf08e1 ON public.staff_signin USING btree (at);

CREATE INDEX staff_throttle_subject_69912eca_like ON public.staff_throttle USING btree (subject text_pattern_ops);

CREATE INDEX studies_by_table ON public.audit_study USING btree (table_id, id);

CREATE INDEX tables_cardlink_patron_id_4779efce ON public.tables_cardlink USING btree (patron_id);

CREATE INDEX tables_dealerturn_shift_id_bedca8e9 ON public.tables_dealerturn USING btree (shift_id);

CREATE INDEX tables_draw_round_id_db75e759 ON public.tables_draw USING btree (round_id);

CREATE INDEX tables_draw_shoe_id_336340e7 ON public.tables_draw USING btree (shoe_id);

CREATE INDEX tables_dropcount_shift_id_aac5d0b2 ON public.tables_dropcount USING btree (shift_id);

CREATE INDEX tables_exchange_finding_id_2a334bc6 ON public.tables_exchange USING btree (finding_id);

CREATE INDEX tables_exchange_gaming_day_8b5df76b ON public.tables_exchange USING btree (gaming_day);

CREATE INDEX tables_exchange_marker_id_fa192921 ON public.tables_exchange USING btree (marker_id);

CREATE INDEX tables_exchange_shift_id_4195952e ON public.tables_exchange USING btree (shift_id);

CREATE INDEX tables_exchange_table_id_f374202e ON public.tables_exchange USING btree (table_id);

CREATE INDEX tables_finding_gaming_day_60004bbf ON public.tables_finding USING btree (gaming_day);

CREATE INDEX tables_finding_round_id_429e5b5b ON public.tables_finding USING btree (round_id);

CREATE INDEX tables_finding_shift_id_7d7618a0 ON public.tables_finding USING btree (shift_id);

CREATE INDEX tables_finding_shoe_id_f8d69b84 ON public.tables_finding USING btree (shoe_id);

CREATE INDEX tables_finding_table_id_0f19e07a ON public.tables_finding USING btree (table_id);

CREATE INDEX tables_limits_since_5b6417bb ON public.tables_limits USING btree (since);

CREATE INDEX tables_limits_table_id_fe3845c1 ON public.tables_limits USING btree (table_id);

CREATE INDEX tables_marker_issued_at_ef7a9a3d ON public.tables_marker USING btree (issued_at);

CREATE INDEX tables_marker_status_08722750 ON public.tables_marker USING btree (status);

CREATE INDEX tables_marker_status_08722750_like ON public.tables_marker USING btree (status text_pattern_ops);

CREATE INDEX tables_marker_table_id_ed048c8c ON public.tables_marker USING btree (table_id);

CREATE INDEX tables_nameword_patron_id_289b7cb5 ON public.tables_nameword USING btree (patron_id);

CREATE INDEX tables_patron_merged_into_id_06297c44 ON public.tables_patron USING btree (merged_into_id);

CREATE INDEX tables_ratingslip_gaming_day_bb63094b ON public.tables_ratingslip USING btree (gaming_day);

CREATE INDEX tables_ratingslip_shift_id_2e6472d3 ON public.tables_ratingslip USING btree (shift_id);

CREATE INDEX tables_ratingslip_table_id_424b4be0 ON public.tables_ratingslip USING btree (table_id);

CREATE INDEX tables_record_subject_fa24981d ON public.tables_record USING btree (subject);

CREATE INDEX tables_round_at_78298391 ON public.tables_round USING btree (at);

CREATE INDEX tables_round_shift_id_6311dbc2 ON public.tables_round USING btree (shift_id);

CREATE INDEX tables_rundown_shift_id_d7466a98 ON public.tables_rundown USING btree (shift_id);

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

CREATE INDEX undelivered ON public.audit_delivery USING btree (webhook_id, status, next_attempt_at) WHERE (NOT (status = 'delivered'::text));

CREATE INDEX unfinished_reports ON public.audit_report USING btree (stirred_at) WHERE (finished_at IS NULL);

CREATE INDEX unusual_rounds ON public.tables_round USING btree (id) WHERE ((status = 'void'::text) OR (NOT (source = 'live'::text)));

CREATE INDEX waiting_markers ON public.tables_marker USING btree (number) WHERE (asking IS NOT NULL);

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_activity FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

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

ALTER TABLE ONLY public.audit_delivery
    ADD CONSTRAINT audit_delivery_webhook_id_4ab03c97_fk_audit_webhook_id FOREIGN KEY (webhook_id) REFERENCES public.audit_webhook(id) DEFERRABLE INITIALLY DEFERRED;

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

ALTER TABLE ONLY public.tables_cardlink
    ADD CONSTRAINT tables_cardlink_patron_id_4779efce_fk_tables_patron_id FOREIGN KEY (patron_id) REFERENCES public.tables_patron(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_dealerturn
    ADD CONSTRAINT tables_dealerturn_shift_id_bedca8e9_fk_tables_shift_id FOREIGN KEY (shift_id) REFERENCES public.tables_shift(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_dropcount
    ADD CONSTRAINT tables_dropcount_shift_id_aac5d0b2_fk_tables_shift_id FOREIGN KEY (shift_id) REFERENCES public.tables_shift(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_exchange
    ADD CONSTRAINT tables_exchange_finding_id_2a334bc6_fk_tables_finding_id FOREIGN KEY (finding_id) REFERENCES public.tables_finding(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_exchange
    ADD CONSTRAINT tables_exchange_marker_id_fa192921_fk_tables_marker_id FOREIGN KEY (marker_id) REFERENCES public.tables_marker(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_exchange
    ADD CONSTRAINT tables_exchange_replaces_id_f809e50f_fk_tables_exchange_id FOREIGN KEY (replaces_id) REFERENCES public.tables_exchange(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_exchange
    ADD CONSTRAINT tables_exchange_shift_id_4195952e_fk_tables_shift_id FOREIGN KEY (shift_id) REFERENCES public.tables_shift(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_exchange
    ADD CONSTRAINT tables_exchange_table_id_f374202e_fk_tables_table_id FOREIGN KEY (table_id) REFERENCES public.tables_table(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_limits
    ADD CONSTRAINT tables_limits_table_id_fe3845c1_fk_tables_table_id FOREIGN KEY (table_id) REFERENCES public.tables_table(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_marker
    ADD CONSTRAINT tables_marker_table_id_ed048c8c_fk_tables_table_id FOREIGN KEY (table_id) REFERENCES public.tables_table(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_nameword
    ADD CONSTRAINT tables_nameword_patron_id_289b7cb5_fk_tables_patron_id FOREIGN KEY (patron_id) REFERENCES public.tables_patron(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_patron
    ADD CONSTRAINT tables_patron_merged_into_id_06297c44_fk_tables_patron_id FOREIGN KEY (merged_into_id) REFERENCES public.tables_patron(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_personaldetails
    ADD CONSTRAINT tables_personaldetails_patron_id_143174a6_fk_tables_patron_id FOREIGN KEY (patron_id) REFERENCES public.tables_patron(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_ratingslip
    ADD CONSTRAINT tables_ratingslip_follows_id_bc83666d_fk_tables_ratingslip_id FOREIGN KEY (follows_id) REFERENCES public.tables_ratingslip(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_ratingslip
    ADD CONSTRAINT tables_ratingslip_ruleset_id_12c05d75_fk_tables_ruleset_id FOREIGN KEY (ruleset_id) REFERENCES public.tables_ruleset(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_ratingslip
    ADD CONSTRAINT tables_ratingslip_shift_id_2e6472d3_fk_tables_shift_id FOREIGN KEY (shift_id) REFERENCES public.tables_shift(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_ratingslip
    ADD CONSTRAINT tables_ratingslip_table_id_424b4be0_fk_tables_table_id FOREIGN KEY (table_id) REFERENCES public.tables_table(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.tables_rundown
    ADD CONSTRAINT tables_rundown_shift_id_d7466a98_fk_tables_shift_id FOREIGN KEY (shift_id) REFERENCES public.tables_shift(id) DEFERRABLE INITIALLY DEFERRED;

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

