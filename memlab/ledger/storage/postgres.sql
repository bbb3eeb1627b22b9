-- What PostgreSQL adds to the log: the tables that auditors query, the search index, and who may see which tenant.
CREATE EXTENSION IF NOT EXISTS btree_gist;

ALTER TABLE ledger_log ADD PRIMARY KEY (tenant_id, seq);

CREATE TABLE ledger_format (version integer NOT NULL);

CREATE TABLE evidence_refs (
    tenant_id text NOT NULL,
    evidence_ref_id text NOT NULL,
    entity_id text NOT NULL,
    fact_key text NOT NULL,
    act text NOT NULL,
    source_uri text,
    speaker text,
    content text,
    content_hash text GENERATED ALWAYS AS (md5(content)) STORED,
    event_time timestamptz NOT NULL,
    ingestion_time timestamptz NOT NULL,
    t_valid timestamptz,
    t_invalid timestamptz,
    valid_range tstzrange GENERATED ALWAYS AS (
        CASE WHEN t_invalid < t_valid THEN 'empty' ELSE tstzrange(t_valid, t_invalid) END
    ) STORED,
    tx_range tstzrange GENERATED ALWAYS AS (tstzrange(ingestion_time, NULL)) STORED,
    PRIMARY KEY (evidence_ref_id, tenant_id)
);

CREATE TABLE locked_facts (
    tenant_id text COLLATE "C" NOT NULL,
    entity_id text COLLATE "C" NOT NULL,
    fact_key text COLLATE "C" NOT NULL,
    scope text COLLATE "C" NOT NULL DEFAULT '',
    member text COLLATE "C" NOT NULL DEFAULT '',
    fact_value text NOT NULL,
    valid_range tstzrange NOT NULL CHECK (NOT isempty(valid_range)),
    tx_range tstzrange NOT NULL CHECK (NOT isempty(tx_range)),
    evidence_ref_id text NOT NULL,
    supersedes_ref_id text,
    CONSTRAINT no_overlapping_versions EXCLUDE USING gist (
        entity_id WITH =, fact_key WITH =, tenant_id WITH =, scope WITH =, member WITH =,
        valid_range WITH &&, tx_range WITH &&
    )
);

CREATE TABLE ledger_words (tenant_id text COLLATE "C" NOT NULL, seq bigint NOT NULL, words tsvector NOT NULL);
CREATE INDEX ledger_by_word ON ledger_words USING gin (words);

-- Statistics hold samples of values, and ANALYZE leaves the old ones in place where erasure has emptied a table.
ALTER TABLE ledger_words ALTER words SET STATISTICS 0;
ALTER TABLE locked_facts ALTER entity_id SET STATISTICS 0, ALTER fact_key SET STATISTICS 0,
    ALTER scope SET STATISTICS 0, ALTER fact_value SET STATISTICS 0;
ALTER TABLE evidence_refs ALTER entity_id SET STATISTICS 0, ALTER fact_key SET STATISTICS 0,
    ALTER source_uri SET STATISTICS 0, ALTER speaker SET STATISTICS 0, ALTER content SET STATISTICS 0,
    ALTER content_hash SET STATISTICS 0;

CREATE TABLE ledger_grants (
    grantee regrole NOT NULL,
    tenant_id text COLLATE "C" NOT NULL,
    writes boolean NOT NULL,
    PRIMARY KEY (grantee, tenant_id)
);
ALTER TABLE ledger_grants ENABLE ROW LEVEL SECURITY;
CREATE POLICY own_grants ON ledger_grants FOR SELECT USING (pg_has_role(grantee::oid, 'USAGE'));
GRANT SELECT ON ledger_format, ledger_grants TO PUBLIC;

DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['ledger_log', 'ledger_words', 'locked_facts', 'evidence_refs'] LOOP
        EXECUTE format('
            ALTER TABLE %1$I ENABLE ROW LEVEL SECURITY;
            CREATE POLICY tenant_reads ON %1$I FOR SELECT USING (tenant_id IN (SELECT tenant_id FROM ledger_grants));
            CREATE POLICY tenant_writes ON %1$I USING (tenant_id IN (SELECT tenant_id FROM ledger_grants WHERE writes))
        ', name);
    END LOOP;
END
$$;
