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
CREATE EXTENSION IF NOT EXISTS btree_gist WITH SCHEMA public;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.evidence_refs (
    tenant_id text NOT NULL,
    evidence_ref_id text NOT NULL,
    entity_id text NOT NULL,
    fact_key text NOT NULL,
    act text NOT NULL,
    source_uri text,
    speaker text,
    content text,
    content_hash text GENERATED ALWAYS AS (md5(content)) STORED,
    event_time timestamp with time zone NOT NULL,
    ingestion_time timestamp with time zone NOT NULL,
    t_valid timestamp with time zone,
    t_invalid timestamp with time zone,
    valid_range tstzrange GENERATED ALWAYS AS (
CASE
    WHEN (t_invalid < t_valid) THEN 'empty'::tstzrange
    ELSE tstzrange(t_valid, t_invalid)
END) STORED,
    tx_range tstzrange GENERATED ALWAYS AS (tstzrange(ingestion_time, NULL::timestamp with time zone)) STORED
);
ALTER TABLE ONLY public.evidence_refs ALTER COLUMN entity_id SET STATISTICS 0;
ALTER TABLE ONLY public.evidence_refs ALTER COLUMN fact_key SET STATISTICS 0;
ALTER TABLE ONLY public.evidence_refs ALTER COLUMN source_uri SET STATISTICS 0;
ALTER TABLE ONLY public.evidence_refs ALTER COLUMN speaker SET STATISTICS 0;
ALTER TABLE ONLY public.evidence_refs ALTER COLUMN content SET STATISTICS 0;
ALTER TABLE ONLY public.evidence_refs ALTER COLUMN content_hash SET STATISTICS 0;
CREATE TABLE public.ledger_format (
    version integer NOT NULL
);
CREATE TABLE public.ledger_grants (
    grantee regrole NOT NULL,
    tenant_id text NOT NULL COLLATE pg_catalog."C",
    writes boolean NOT NULL
);
CREATE TABLE public.ledger_log (
    seq bigint NOT NULL,
    tenant_id text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    recorded bigint NOT NULL,
    stored bigint NOT NULL,
    rank bigint NOT NULL,
    at bigint NOT NULL,
    body text NOT NULL,
    observer text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    scope text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    standing bigint DEFAULT 1 NOT NULL,
    lane bigint DEFAULT 0 NOT NULL,
    earliest bigint DEFAULT 0 NOT NULL,
    root text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    mark bigint DEFAULT 0 NOT NULL,
    stream text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    sequence bigint DEFAULT 0 NOT NULL,
    early bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.ledger_words (
    tenant_id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    words tsvector NOT NULL
);
ALTER TABLE ONLY public.ledger_words ALTER COLUMN words SET STATISTICS 0;
CREATE TABLE public.locked_facts (
    tenant_id text NOT NULL COLLATE pg_catalog."C",
    entity_id text NOT NULL COLLATE pg_catalog."C",
    fact_key text NOT NULL COLLATE pg_catalog."C",
    scope text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    member text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    fact_value text NOT NULL,
    valid_range tstzrange NOT NULL,
    tx_range tstzrange NOT NULL,
    evidence_ref_id text NOT NULL,
    supersedes_ref_id text,
    CONSTRAINT locked_facts_tx_range_check CHECK ((NOT isempty(tx_range))),
    CONSTRAINT locked_facts_valid_range_check CHECK ((NOT isempty(valid_range)))
);
ALTER TABLE ONLY public.locked_facts ALTER COLUMN entity_id SET STATISTICS 0;
ALTER TABLE ONLY public.locked_facts ALTER COLUMN fact_key SET STATISTICS 0;
ALTER TABLE ONLY public.locked_facts ALTER COLUMN scope SET STATISTICS 0;
ALTER TABLE ONLY public.locked_facts ALTER COLUMN fact_value SET STATISTICS 0;
INSERT INTO public.evidence_refs VALUES
	('acme', 'e00b91a431d794458751', 'priya', 'city', 'assert', 'chat://1', 'Priya', 'I live in Berlin', DEFAULT, '2025-02-01 00:00:00+00', '2027-01-03 04:41:47.9841+00', '2025-01-01 00:00:00+00', NULL, DEFAULT, DEFAULT),
	('acme', '15238ab8a3707af8ecab', 'priya', 'city', 'evolve', NULL, NULL, NULL, DEFAULT, '2025-07-01 00:00:00+00', '2027-01-03 04:41:47.984478+00', '2025-07-01 00:00:00+00', NULL, DEFAULT, DEFAULT),
	('acme', '887f792f795cd902a952', 'priya', 'city', 'assert', NULL, NULL, NULL, DEFAULT, '2025-05-01 00:00:00+00', '2027-01-03 04:41:47.984566+00', '2025-03-01 00:00:00+00', '2025-04-01 00:00:00+00', DEFAULT, DEFAULT),
	('acme', 'f46b86698779fce8e1e9', 'priya', 'city', 'correct', NULL, NULL, NULL, DEFAULT, '2025-08-01 00:00:00+00', '2027-01-03 04:41:47.984703+00', '2025-01-01 00:00:00+00', NULL, DEFAULT, DEFAULT),
	('acme', '71372b4783d23dfc5776', 'priya', 'city', 'correct', NULL, NULL, NULL, DEFAULT, '2025-08-01 00:00:00+00', '2027-01-03 04:41:47.984826+00', '2025-06-01 00:00:00+00', NULL, DEFAULT, DEFAULT),
	('acme', 'ed5a7e4fb07b80db4c9e', 'priya', 'city', 'end', NULL, NULL, NULL, DEFAULT, '2025-09-01 00:00:00+00', '2027-01-03 04:41:47.984937+00', '2025-06-01 00:00:00+00', '2025-09-01 00:00:00+00', DEFAULT, DEFAULT),
	('acme', 'mistake', 'priya', 'city', 'assert', NULL, NULL, NULL, DEFAULT, '2025-08-01 00:00:00+00', '2027-01-03 04:41:47.985039+00', '2025-08-01 00:00:00+00', NULL, DEFAULT, DEFAULT),
	('acme', 'b58b9aad2d4acc98272e', 'priya', 'city', 'retract', NULL, NULL, NULL, DEFAULT, '2025-09-01 00:00:00+00', '2027-01-03 04:41:47.985132+00', '2025-08-01 00:00:00+00', NULL, DEFAULT, DEFAULT),
	('acme', 'd82f1c6623e37def7800', 'priya', 'speaks', 'assert', NULL, NULL, NULL, DEFAULT, '2025-01-01 00:00:00+00', '2027-01-03 04:41:47.985226+00', '0001-01-01 00:00:00+00', NULL, DEFAULT, DEFAULT),
	('acme', 'bd1a3a1c71d7b33a96e4', 'priya', 'speaks', 'assert', NULL, NULL, NULL, DEFAULT, '2025-02-01 00:00:00+00', '2027-01-03 04:41:47.985226+00', NULL, NULL, DEFAULT, DEFAULT),
	('acme', 'c7934d0fdcbadc00ae4c', 'priya', 'diet', 'assert', NULL, NULL, NULL, DEFAULT, '2025-05-01 00:00:00+00', '2027-01-03 04:41:47.985386+00', '2025-01-01 00:00:00+00', NULL, DEFAULT, DEFAULT),
	('acme', '1719f601e519d8cf88e0', 'meter', 'reading', 'evolve', NULL, NULL, NULL, DEFAULT, '2025-01-01 00:00:00+00', '2027-01-03 04:41:47.985478+00', '2025-01-01 00:00:00+00', NULL, DEFAULT, DEFAULT),
	('acme', '63dbe2bf70d1d01b973c', 'meter', 'reading', 'evolve', NULL, NULL, NULL, DEFAULT, '2025-04-01 00:00:00+00', '2027-01-03 04:41:47.985749+00', '2025-04-01 00:00:00+00', NULL, DEFAULT, DEFAULT),
	('acme', 'db2b82f64c5ef46467c1', 'lamp', 'fuel', 'evolve', NULL, NULL, NULL, DEFAULT, '2701-01-01 00:00:00+00', '2027-01-03 04:41:47.998274+00', '2701-01-01 00:00:00+00', NULL, DEFAULT, DEFAULT),
	('acme', 'a51c641f909d76b81d9c', 'lamp', 'fuel', 'evolve', NULL, NULL, NULL, DEFAULT, '4901-01-01 00:00:00+00', '2027-01-03 04:41:48.003421+00', '4901-01-01 00:00:00+00', NULL, DEFAULT, DEFAULT),
	('acme', '8bb7e135caac93f77a91', 'noor', 'said/2025-03-04T12:00:00+01:00/459e1d1a86804eef313f/0.0', 'assert', 't1', 'user', 'I work at Northwind Labs.', DEFAULT, '2025-03-04 11:00:00+00', '2027-01-03 04:41:49.027925+00', NULL, NULL, DEFAULT, DEFAULT),
	('acme', '25e3e7dd80c4daff1fe8', 'noor', 'said/2025-03-04T12:00:05+01:00/228894e5b0ea47885566/0.0', 'assert', 't2', 'assistant', 'Anything else?', DEFAULT, '2025-03-04 11:00:05+00', '2027-01-03 04:41:49.027925+00', NULL, NULL, DEFAULT, DEFAULT),
	('acme', '87625afd4fed9bf6e73d', 'noor', 'said/2026-01-19T11:30:00+01:00/25997e34911475057c67/0.0', 'assert', 't3', 'user', 'I left Northwind Labs last month. I will visit Zürich in May.', DEFAULT, '2026-01-19 10:30:00+00', '2027-01-03 04:41:49.027925+00', '2025-11-30 23:00:00+00', NULL, DEFAULT, DEFAULT),
	('acme', '402dfee820625ee501f6', 'noor', 'said/2026-01-19T11:30:00+01:00/25997e34911475057c67/34.0', 'assert', 't3', 'user', 'I left Northwind Labs last month. I will visit Zürich in May.', DEFAULT, '2026-01-19 10:30:00+00', '2027-01-03 04:41:49.027925+00', '2026-04-30 23:00:00+00', NULL, DEFAULT, DEFAULT),
	('acme', 'b5f884c4c50c839a81ca', 'noor', 'said/2025-03-04T12:00:00+01:00/459e1d1a86804eef313f/0.0', 'end', 't3', 'user', 'I left Northwind Labs last month. I will visit Zürich in May.', DEFAULT, '2026-01-19 10:30:00+00', '2027-01-03 04:41:49.027925+00', NULL, '2025-11-30 23:00:00+00', DEFAULT, DEFAULT);
INSERT INTO public.ledger_format VALUES
	(1);
INSERT INTO public.ledger_log VALUES
	(1798951309418194, 'acme', '3cbfb3fbbf2417a43aa6', '', 'speaks', 1798951307983643, 1798951307983643, 1798951307983643, 1152921504606846976, '["3cbfb3fbbf2417a43aa6","declare","","speaks","multi-valued",[1798951307983643,-1152921504606846976,1798951307983643,0,false,"unknown","tense"],null,null,1798951307983643,1798951307983643,1798951307983643,1798951307983643,null,null,null,false,"state",null,null,false,null,[],null,null,null]', '', '', 0, 0, -1152921504606846976, '', 0, '', 0, 0),
	(1798951309418195, 'acme', 'e00b91a431d794458751', 'priya', 'city', 1738368000000000, 1798951307984100, 1738368000000000, 1735689600000000, '["e00b91a431d794458751","assert","priya","city","Berlin",[1735689600000000,1735689600000000,1735689600000000,0,true,"second","explicit"],null,1735689600000000,1738368000000000,1738368000000000,1738368000000000,1798951307984100,{"text":"I live in Berlin","uri":"chat://1","speaker":"Priya"},null,null,false,"state",null,null,false,null,[],null,null,null]', '', '', 1, 0, 0, '', 0, '', 0, 0),
	(1798951309418196, 'acme', 'e00b91a431d794458751', 'priya', 'city', 1738368000000000, 1798951307984314, 1738368000000000, 1735689600000000, '["e00b91a431d794458751","assert","priya","city","Berlin",[1735689600000000,1735689600000000,1735689600000000,0,true,"second","explicit"],null,1735689600000000,1738368000000000,1738368000000000,1738368000000000,1798951307984314,{"text":"I live in Berlin","uri":"chat://1","speaker":"Priya"},null,"sam",false,"state",null,null,false,null,[],null,null,null]', 'sam', '', 1, 0, 1735689600000000, '', 0, '', 0, 0),
	(1798951309418197, 'acme', '15238ab8a3707af8ecab', 'priya', 'city', 1751328000000000, 1798951307984478, 1751328000000000, 1751328000000000, '["15238ab8a3707af8ecab","evolve","priya","city","London",[1751328000000000,1751328000000000,1751328000000000,0,true,"second","explicit"],null,1751328000000000,1751328000000000,1751328000000000,1751328000000000,1798951307984478,null,null,null,false,"state",null,null,false,null,["e00b91a431d794458751"],null,null,null]', '', '', 1, 0, 0, '', 0, '', 0, 0),
	(1798951309418198, 'acme', '887f792f795cd902a952', 'priya', 'city', 1746057600000000, 1798951307984566, 1746057600000000, 1743465600000000, '["887f792f795cd902a952","assert","priya","city","Rome",[1740787200000000,1740787200000000,1740787200000000,0,true,"second","explicit"],[1743465600000000,1743465600000000,1743465600000000,0,true,"second","explicit"],null,1746057600000000,1746057600000000,1746057600000000,1798951307984566,null,null,null,false,"state",null,null,false,null,[],null,null,null]', '', '', 0, 70368744177664, 1740787200000000, '', 0, '', 0, 0),
	(1798951309418199, 'acme', 'f46b86698779fce8e1e9', 'priya', 'city', 1754006400000000, 1798951307984703, 1754006400000000, 1735689600000000, '["f46b86698779fce8e1e9","correct","priya","city","Bern",[1735689600000000,1735689600000000,1735689600000000,0,true,"second","explicit"],null,1735689600000000,1754006400000000,1754006400000000,1738368000000000,1798951307984703,null,null,null,false,"state","e00b91a431d794458751","e00b91a431d794458751",false,null,[],null,null,null]', '', '', 1, 0, 1735689600000000, 'e00b91a431d794458751', 0, '', 0, 0),
	(1798951309418200, 'acme', '71372b4783d23dfc5776', 'priya', 'city', 1754006400000000, 1798951307984826, 1754006400000000, 1748736000000000, '["71372b4783d23dfc5776","correct","priya","city","London",[1748736000000000,1748736000000000,1748736000000000,0,true,"second","explicit"],null,1748736000000000,1754006400000000,1754006400000000,1751328000000000,1798951307984826,null,null,null,false,"state","15238ab8a3707af8ecab","15238ab8a3707af8ecab",true,1754006400000000,[],null,null,null]', '', '', 1, 0, 1748736000000000, '15238ab8a3707af8ecab', 2, '', 0, 0),
	(1798951309418201, 'acme', 'ed5a7e4fb07b80db4c9e', 'priya', 'city', 1756684800000000, 1798951307984937, 1756684800000000, 1756684800000000, '["ed5a7e4fb07b80db4c9e","end","priya","city",null,[1748736000000000,1748736000000000,1748736000000000,0,true,"second","explicit"],[1756684800000000,1756684800000000,1756684800000000,0,true,"second","explicit"],null,1756684800000000,1756684800000000,1751328000000000,1798951307984937,null,null,null,false,"state","15238ab8a3707af8ecab","71372b4783d23dfc5776",false,null,[],null,null,null]', '', '', 0, 0, 1748736000000000, '15238ab8a3707af8ecab', 1, '', 0, 0),
	(1798951309418202, 'acme', 'mistake', 'priya', 'city', 1754006400000000, 1798951307985039, 1754006400000000, 1754006400000000, '["mistake","assert","priya","city","Paris",[1754006400000000,1754006400000000,1754006400000000,0,true,"second","explicit"],null,1754006400000000,1754006400000000,1754006400000000,1754006400000000,1798951307985039,null,null,null,false,"state",null,null,false,null,[],null,null,null]', '', '', 1, 0, 0, '', 0, '', 0, 0),
	(1798951309418203, 'acme', 'b58b9aad2d4acc98272e', 'priya', 'city', 1756684800000000, 1798951307985132, 1756684800000000, 1152921504606846976, '["b58b9aad2d4acc98272e","retract","priya","city",null,[1754006400000000,1754006400000000,1754006400000000,0,true,"second","explicit"],null,null,1756684800000000,1756684800000000,1754006400000000,1798951307985132,null,null,null,false,"state","mistake","mistake",false,null,[],null,null,null]', '', '', 0, 0, 1754006400000000, 'mistake', 2, '', 0, 0),
	(1798951309418204, 'acme', 'd82f1c6623e37def7800', 'priya', 'speaks', 1735689600000000, 1798951307985226, 1735689600000000, 1152921504606846976, '["d82f1c6623e37def7800","assert","priya","speaks","Dutch",[-62135596800000000,-62135596800000000,-62135596800000000,0,true,"second","explicit"],null,null,1735689600000000,1735689600000000,1735689600000000,1798951307985226,null,null,null,true,"state",null,null,false,null,[],null,null,null]', '', '', 0, 2305843009213693952, -62135596800000000, '', 0, '', 0, 0),
	(1798951309418205, 'acme', 'bd1a3a1c71d7b33a96e4', 'priya', 'speaks', 1738368000000000, 1798951307985226, 1738368000000000, 1152921504606846976, '["bd1a3a1c71d7b33a96e4","assert","priya","speaks","Hindi",[1738368000000000,-1152921504606846976,1738368000000000,0,false,"unknown","tense"],null,null,1738368000000000,1738368000000000,1738368000000000,1798951307985226,null,null,null,true,"state",null,null,false,null,[],null,null,null]', '', '', 0, 2305843009213693952, -1152921504606846976, '', 0, '', 0, 0),
	(1798951309418206, 'acme', 'c7934d0fdcbadc00ae4c', 'priya', 'diet', 1746057600000000, 1798951307985386, 1746057600000000, 1746057600000000, '["c7934d0fdcbadc00ae4c","assert","priya","diet","vegan",[1735689600000000,1735689600000000,1735689600000000,0,true,"second","explicit"],null,1746057600000000,1746057600000000,1746057600000000,1746057600000000,1798951307985386,null,null,null,false,"state",null,null,false,null,[],null,null,null]', '', '', 1, 70368744177664, 1735689600000000, '', 0, '', 0, 0),
	(1798951309418207, 'acme', '1719f601e519d8cf88e0', 'meter', 'reading', 1735689600000000, 1798951307985478, 1735689600000000, 1735689600000000, '["1719f601e519d8cf88e0","evolve","meter","reading",10,[1735689600000000,1735689600000000,1735689600000000,0,true,"second","explicit"],null,1735689600000000,1735689600000000,1735689600000000,1735689600000000,1798951307985478,null,null,null,false,"state",null,null,false,null,[],"feed",1,"b0095fda5d395523d5f0"]', '', '', 1, 0, 1735689600000000, '', 0, 'b0095fda5d395523d5f0', 1, 1),
	(1798951309418208, 'acme', '63dbe2bf70d1d01b973c', 'meter', 'reading', 1743465600000000, 1798951307985749, 1743465600000000, 1743465600000000, '["63dbe2bf70d1d01b973c","evolve","meter","reading",40,[1743465600000000,1743465600000000,1743465600000000,0,true,"second","explicit"],null,1743465600000000,1743465600000000,1743465600000000,1743465600000000,1798951307985749,null,null,null,false,"state",null,null,false,null,[],"feed",4,"b0095fda5d395523d5f0"]', '', '', 1, 0, 1743465600000000, '', 0, 'b0095fda5d395523d5f0', 4, 1),
	(1798951309418209, 'acme', 'd5972fa4682ffb478fa4', '', '', 1738368000000000, 1798951307985653, 1798951307985653, 1152921504606846976, '["d5972fa4682ffb478fa4","erase","","",null,[1798951307985653,-1152921504606846976,1798951307985653,0,false,"unknown","tense"],null,null,1738368000000000,1798951307985653,1798951307985653,1798951307985653,null,null,null,false,"state",null,null,false,null,[],null,2,"b0095fda5d395523d5f0"]', '', '', 0, 0, -1152921504606846976, '', 0, 'b0095fda5d395523d5f0', 2, 0),
	(1798951309418210, 'acme', 'd72897ffb913a119743e', '', '', 1798951307985822, 1798951307985822, 1798951307985822, 1152921504606846976, '["d72897ffb913a119743e","erase","","",1,[1798951307985822,-1152921504606846976,1798951307985822,0,false,"unknown","tense"],null,null,1798951307985822,1798951307985822,1798951307985822,1798951307985822,null,null,null,false,"state",null,null,false,null,[],null,null,null]', '', '', 0, 0, -1152921504606846976, '', 0, '', 0, 0),
	(1798951309418211, 'acme', 'db2b82f64c5ef46467c1', 'lamp', 'fuel', 23068108800000000, 1798951307998274, 23068108800000000, 23068108800000000, '["db2b82f64c5ef46467c1","evolve","lamp","fuel",{"oil":1.5},[23068108800000000,23068108800000000,23068108800000000,0,true,"second","explicit"],null,23068108800000000,23068108800000000,23068108800000000,23068108800000000,1798951307998274,null,"epoch/1",null,false,"state",null,null,false,null,[],null,null,null]', '', 'epoch/1', 1, 0, 23068108800000000, '', 0, '', 0, 0),
	(1798951309418212, 'acme', 'a51c641f909d76b81d9c', 'lamp', 'fuel', 92493446400000000, 1798951308003421, 92493446400000000, 92493446400000000, '["a51c641f909d76b81d9c","evolve","lamp","fuel","sunlight",[92493446400000000,92493446400000000,92493446400000000,0,true,"second","explicit"],null,92493446400000000,92493446400000000,92493446400000000,92493446400000000,1798951308003421,null,"epoch/4",null,false,"state",null,null,false,null,[],null,null,null]', '', 'epoch/4', 1, 0, 92493446400000000, '', 0, '', 0, 0),
	(1798951309418213, 'acme', '8bb7e135caac93f77a91', 'noor', 'said/2025-03-04T12:00:00+01:00/459e1d1a86804eef313f/0.0', 1741086000000000, 1798951309027925, 1741086000000000, 1741086000000000, '["8bb7e135caac93f77a91","assert","noor","said/2025-03-04T12:00:00+01:00/459e1d1a86804eef313f/0.0","I work at Northwind Labs",[1741086000000000,-1152921504606846976,1741086000000000,3600,false,"unknown","tense"],null,1741086000000000,1741086000000000,1741086000000000,1741086000000000,1798951309027925,{"text":"I work at Northwind Labs.","uri":"t1","speaker":"user"},null,null,false,"state",null,null,false,null,[],null,null,null]', '', '', 1, -1, -1152921504606846976, '', 0, '', 0, 0),
	(1798951309418214, 'acme', '25e3e7dd80c4daff1fe8', 'noor', 'said/2025-03-04T12:00:05+01:00/228894e5b0ea47885566/0.0', 1741086005000000, 1798951309027925, 1741086005000000, 1741086005000000, '["25e3e7dd80c4daff1fe8","assert","noor","said/2025-03-04T12:00:05+01:00/228894e5b0ea47885566/0.0","Anything else?",[1741086005000000,-1152921504606846976,1741086005000000,0,false,"unknown","tense"],null,1741086005000000,1741086005000000,1741086005000000,1741086005000000,1798951309027925,{"text":"Anything else?","uri":"t2","speaker":"assistant"},null,null,false,"remark",null,null,false,null,[],null,null,null]', '', '', 1, -1, -1152921504606846976, '', 0, '', 0, 0),
	(1798951309418215, 'acme', '87625afd4fed9bf6e73d', 'noor', 'said/2026-01-19T11:30:00+01:00/25997e34911475057c67/0.0', 1768818600000000, 1798951309027925, 1768818600000000, 1764543600000000, '["87625afd4fed9bf6e73d","assert","noor","said/2026-01-19T11:30:00+01:00/25997e34911475057c67/0.0","I left Northwind Labs last month",[1764543600000000,1764543600000000,1767222000000000,3600,true,"month","relative"],null,1764543600000000,1768818600000000,1768818600000000,1768818600000000,1798951309027925,{"text":"I left Northwind Labs last month. I will visit Zürich in May.","uri":"t3","speaker":"user"},null,null,false,"event",null,null,false,null,[],null,null,null]', '', '', 1, 0, 0, '', 0, '', 0, 0),
	(1798951309418216, 'acme', '402dfee820625ee501f6', 'noor', 'said/2026-01-19T11:30:00+01:00/25997e34911475057c67/34.0', 1768818600000000, 1798951309027925, 1768818600000000, 1777590000000000, '["402dfee820625ee501f6","assert","noor","said/2026-01-19T11:30:00+01:00/25997e34911475057c67/34.0","I will visit Zürich in May",[1777590000000000,1777590000000000,1780268400000000,3600,true,"month","relative"],null,1777590000000000,1768818600000000,1768818600000000,1768818600000000,1798951309027925,{"text":"I left Northwind Labs last month. I will visit Zürich in May.","uri":"t3","speaker":"user"},null,null,false,"plan",null,null,false,null,[],null,null,null]', '', '', 1, 0, 0, '', 0, '', 0, 0),
	(1798951309418217, 'acme', 'b5f884c4c50c839a81ca', 'noor', 'said/2025-03-04T12:00:00+01:00/459e1d1a86804eef313f/0.0', 1768818600000000, 1798951309027925, 1768818600000000, 1767222000000000, '["b5f884c4c50c839a81ca","end","noor","said/2025-03-04T12:00:00+01:00/459e1d1a86804eef313f/0.0",null,[1741086000000000,-1152921504606846976,1741086000000000,3600,false,"unknown","tense"],[1764543600000000,1764543600000000,1767222000000000,3600,true,"month","relative"],null,1768818600000000,1768818600000000,1741086000000000,1798951309027925,{"text":"I left Northwind Labs last month. I will visit Zürich in May.","uri":"t3","speaker":"user"},null,null,false,"state","8bb7e135caac93f77a91","8bb7e135caac93f77a91",false,null,[],null,null,null]', '', '', 0, 0, -1152921504606846976, '8bb7e135caac93f77a91', 1, '', 0, 0);
INSERT INTO public.ledger_words VALUES
	('acme', 1798951309418195, '''berlin'' ''citi'' ''e_berlin'' ''e_i'' ''e_in'' ''e_live'' ''s_868fd98248153e739172'' ''t_home'' ''w_priya'''),
	('acme', 1798951309418196, '''berlin'' ''citi'' ''e_berlin'' ''e_i'' ''e_in'' ''e_live'' ''s_868fd98248153e739172'' ''t_home'' ''w_priya'''),
	('acme', 1798951309418197, '''citi'' ''london'' ''s_868fd98248153e739172'' ''t_home'' ''w_priya'''),
	('acme', 1798951309418198, '''citi'' ''rome'' ''s_868fd98248153e739172'' ''t_home'' ''w_priya'''),
	('acme', 1798951309418199, '''bern'' ''citi'' ''s_868fd98248153e739172'' ''t_home'' ''w_priya'''),
	('acme', 1798951309418200, '''citi'' ''london'' ''s_868fd98248153e739172'' ''t_home'' ''w_priya'''),
	('acme', 1798951309418202, '''citi'' ''pari'' ''s_868fd98248153e739172'' ''t_home'' ''w_priya'''),
	('acme', 1798951309418204, '''dutch'' ''s_868fd98248153e739172'' ''speak'' ''w_priya'''),
	('acme', 1798951309418205, '''hindi'' ''s_868fd98248153e739172'' ''speak'' ''w_priya'''),
	('acme', 1798951309418206, '''diet'' ''s_868fd98248153e739172'' ''vegan'' ''w_priya'''),
	('acme', 1798951309418207, '''10'' ''read'' ''s_4686ec1f3d224b82e1f7'' ''w_meter'''),
	('acme', 1798951309418208, '''40'' ''read'' ''s_4686ec1f3d224b82e1f7'' ''w_meter'''),
	('acme', 1798951309418211, '''1'' ''5'' ''fuel'' ''oil'' ''s_fcf813c1d5e2b9e60ddd'' ''w_lamp'''),
	('acme', 1798951309418212, '''fuel'' ''s_fcf813c1d5e2b9e60ddd'' ''sunlight'' ''w_lamp'''),
	('acme', 1798951309418213, '''at'' ''e_at'' ''e_i'' ''e_lab'' ''e_northwind'' ''e_work'' ''i'' ''lab'' ''northwind'' ''s_4fca6d21a2cbcbe35de3'' ''t_work'' ''w_noor'' ''w_user'' ''work'''),
	('acme', 1798951309418214, '''anyth'' ''e_anyth'' ''e_els'' ''els'' ''s_4fca6d21a2cbcbe35de3'' ''w_assist'' ''w_noor'''),
	('acme', 1798951309418215, '''e_i'' ''e_in'' ''e_lab'' ''e_last'' ''e_left'' ''e_may'' ''e_month'' ''e_northwind'' ''e_visit'' ''e_will'' ''e_zurich'' ''i'' ''lab'' ''last'' ''left'' ''month'' ''northwind'' ''s_4fca6d21a2cbcbe35de3'' ''w_noor'' ''w_user'''),
	('acme', 1798951309418216, '''e_i'' ''e_in'' ''e_lab'' ''e_last'' ''e_left'' ''e_may'' ''e_month'' ''e_northwind'' ''e_visit'' ''e_will'' ''e_zurich'' ''i'' ''in'' ''may'' ''s_4fca6d21a2cbcbe35de3'' ''visit'' ''w_noor'' ''w_user'' ''will'' ''zurich''');
INSERT INTO public.locked_facts VALUES
	('acme', 'priya', 'city', '', '', 'Berlin', '["2025-01-01 00:00:00+00",)', '["2027-01-03 04:41:47.9841+00","2027-01-03 04:41:47.984478+00")', 'e00b91a431d794458751', NULL),
	('acme', 'priya', 'city', '', '', 'Berlin', '["2025-01-01 00:00:00+00","2025-07-01 00:00:00+00")', '["2027-01-03 04:41:47.984478+00","2027-01-03 04:41:47.984566+00")', 'e00b91a431d794458751', NULL),
	('acme', 'priya', 'city', '', '', 'Berlin', '["2025-01-01 00:00:00+00","2025-03-01 00:00:00+00")', '["2027-01-03 04:41:47.984566+00","2027-01-03 04:41:47.984703+00")', 'e00b91a431d794458751', NULL),
	('acme', 'priya', 'city', '', '', 'London', '["2025-07-01 00:00:00+00",)', '["2027-01-03 04:41:47.984478+00","2027-01-03 04:41:47.984703+00")', '15238ab8a3707af8ecab', 'e00b91a431d794458751'),
	('acme', 'priya', 'city', '', '', 'Rome', '["2025-03-01 00:00:00+00","2025-04-01 00:00:00+00")', '["2027-01-03 04:41:47.984566+00","2027-01-03 04:41:47.984703+00")', '887f792f795cd902a952', 'e00b91a431d794458751'),
	('acme', 'priya', 'city', '', '', 'Berlin', '["2025-04-01 00:00:00+00","2025-07-01 00:00:00+00")', '["2027-01-03 04:41:47.984566+00","2027-01-03 04:41:47.984703+00")', 'e00b91a431d794458751', NULL),
	('acme', 'priya', 'city', '', '', 'Bern', '["2025-01-01 00:00:00+00","2025-03-01 00:00:00+00")', '["2027-01-03 04:41:47.984703+00",)', 'f46b86698779fce8e1e9', 'e00b91a431d794458751'),
	('acme', 'priya', 'city', '', '', 'Rome', '["2025-03-01 00:00:00+00","2025-04-01 00:00:00+00")', '["2027-01-03 04:41:47.984703+00",)', '887f792f795cd902a952', 'f46b86698779fce8e1e9'),
	('acme', 'priya', 'city', '', '', 'Bern', '["2025-04-01 00:00:00+00","2025-07-01 00:00:00+00")', '["2027-01-03 04:41:47.984703+00","2027-01-03 04:41:47.984826+00")', 'f46b86698779fce8e1e9', 'e00b91a431d794458751'),
	('acme', 'priya', 'city', '', '', 'London', '["2025-07-01 00:00:00+00",)', '["2027-01-03 04:41:47.984703+00","2027-01-03 04:41:47.984826+00")', '15238ab8a3707af8ecab', 'f46b86698779fce8e1e9'),
	('acme', 'priya', 'city', '', '', 'Bern', '["2025-04-01 00:00:00+00","2025-06-01 00:00:00+00")', '["2027-01-03 04:41:47.984826+00",)', 'f46b86698779fce8e1e9', 'e00b91a431d794458751'),
	('acme', 'priya', 'city', '', '', 'London', '["2025-06-01 00:00:00+00",)', '["2027-01-03 04:41:47.984826+00","2027-01-03 04:41:47.984937+00")', '71372b4783d23dfc5776', '15238ab8a3707af8ecab'),
	('acme', 'priya', 'city', '', '', 'London', '["2025-06-01 00:00:00+00","2025-09-01 00:00:00+00")', '["2027-01-03 04:41:47.984937+00","2027-01-03 04:41:47.985039+00")', '71372b4783d23dfc5776', '15238ab8a3707af8ecab'),
	('acme', 'priya', 'city', '', '', 'Paris', '["2025-08-01 00:00:00+00",)', '["2027-01-03 04:41:47.985039+00","2027-01-03 04:41:47.985132+00")', 'mistake', '71372b4783d23dfc5776'),
	('acme', 'priya', 'city', '', '', 'London', '["2025-06-01 00:00:00+00","2025-08-01 00:00:00+00")', '["2027-01-03 04:41:47.985039+00","2027-01-03 04:41:47.985132+00")', '71372b4783d23dfc5776', '15238ab8a3707af8ecab'),
	('acme', 'priya', 'city', '', '', 'London', '["2025-06-01 00:00:00+00","2025-09-01 00:00:00+00")', '["2027-01-03 04:41:47.985132+00",)', '71372b4783d23dfc5776', '15238ab8a3707af8ecab'),
	('acme', 'priya', 'speaks', '', 'd82f1c6623e37def7800', 'Dutch', '(,)', '["2027-01-03 04:41:47.985226+00",)', 'd82f1c6623e37def7800', NULL),
	('acme', 'priya', 'speaks', '', 'bd1a3a1c71d7b33a96e4', 'Hindi', '["2025-02-01 00:00:00+00",)', '["2027-01-03 04:41:47.985226+00",)', 'bd1a3a1c71d7b33a96e4', NULL),
	('acme', 'priya', 'diet', '', '', 'vegan', '["2025-01-01 00:00:00+00",)', '["2027-01-03 04:41:47.985386+00",)', 'c7934d0fdcbadc00ae4c', NULL),
	('acme', 'meter', 'reading', '', '', '10', '["2025-01-01 00:00:00+00",)', '["2027-01-03 04:41:47.985478+00","2027-01-03 04:41:47.985749+00")', '1719f601e519d8cf88e0', NULL),
	('acme', 'meter', 'reading', '', '', '10', '["2025-01-01 00:00:00+00","2025-04-01 00:00:00+00")', '["2027-01-03 04:41:47.985749+00",)', '1719f601e519d8cf88e0', NULL),
	('acme', 'meter', 'reading', '', '', '40', '["2025-04-01 00:00:00+00",)', '["2027-01-03 04:41:47.985749+00",)', '63dbe2bf70d1d01b973c', '1719f601e519d8cf88e0'),
	('acme', 'lamp', 'fuel', 'epoch/1', '', '{"oil":1.5}', '["2701-01-01 00:00:00+00",)', '["2027-01-03 04:41:47.998274+00",)', 'db2b82f64c5ef46467c1', NULL),
	('acme', 'lamp', 'fuel', 'epoch/4', '', 'sunlight', '["4901-01-01 00:00:00+00",)', '["2027-01-03 04:41:48.003421+00",)', 'a51c641f909d76b81d9c', NULL),
	('acme', 'noor', 'said/2025-03-04T12:00:00+01:00/459e1d1a86804eef313f/0.0', '', '', 'I work at Northwind Labs', '["2025-03-04 11:00:00+00","2025-11-30 23:00:00+00")', '["2027-01-03 04:41:49.027925+00",)', '8bb7e135caac93f77a91', NULL),
	('acme', 'noor', 'said/2025-03-04T12:00:05+01:00/228894e5b0ea47885566/0.0', '', '', 'Anything else?', '["2025-03-04 11:00:05+00",)', '["2027-01-03 04:41:49.027925+00",)', '25e3e7dd80c4daff1fe8', NULL),
	('acme', 'noor', 'said/2026-01-19T11:30:00+01:00/25997e34911475057c67/0.0', '', '', 'I left Northwind Labs last month', '["2025-11-30 23:00:00+00",)', '["2027-01-03 04:41:49.027925+00",)', '87625afd4fed9bf6e73d', NULL),
	('acme', 'noor', 'said/2026-01-19T11:30:00+01:00/25997e34911475057c67/34.0', '', '', 'I will visit Zürich in May', '["2026-04-30 23:00:00+00",)', '["2027-01-03 04:41:49.027925+00",)', '402dfee820625ee501f6', NULL);
ALTER TABLE ONLY public.evidence_refs
    ADD CONSTRAINT evidence_refs_pkey PRIMARY KEY (evidence_ref_id, tenant_id);
ALTER TABLE ONLY public.ledger_grants
    ADD CONSTRAINT ledger_grants_pkey PRIMARY KEY (grantee, tenant_id);
ALTER TABLE ONLY public.ledger_log
    ADD CONSTRAINT ledger_log_pkey PRIMARY KEY (tenant_id, seq);
ALTER TABLE ONLY public.locked_facts
    ADD CONSTRAINT no_overlapping_versions EXCLUDE USING gist (entity_id WITH =, fact_key WITH =, tenant_id WITH =, scope WITH =, member WITH =, valid_range WITH &&, tx_range WITH &&);
CREATE INDEX ledger_by_early ON public.ledger_log USING btree (stream, tenant_id, early) WHERE (early = 1);
CREATE UNIQUE INDEX ledger_by_id ON public.ledger_log USING btree (id, tenant_id, observer, recorded);
CREATE INDEX ledger_by_key ON public.ledger_log USING btree (tenant_id, subject, key, standing, at, rank, recorded, stored);
CREATE INDEX ledger_by_key_stream ON public.ledger_log USING btree (tenant_id, subject, key, stream) WHERE (stream <> ''::text);
CREATE INDEX ledger_by_lane ON public.ledger_log USING btree (tenant_id, subject, key, lane, at, earliest) WHERE (lane <> 0);
CREATE INDEX ledger_by_root ON public.ledger_log USING btree (root, tenant_id, mark) WHERE (root <> ''::text);
CREATE INDEX ledger_by_stream ON public.ledger_log USING btree (stream, tenant_id, observer, sequence) WHERE (stream <> ''::text);
CREATE INDEX ledger_by_word ON public.ledger_words USING gin (words);
ALTER TABLE public.evidence_refs ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.ledger_grants ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.ledger_log ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.ledger_words ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.locked_facts ENABLE ROW LEVEL SECURITY;
CREATE POLICY own_grants ON public.ledger_grants FOR SELECT USING (pg_has_role((grantee)::oid, 'USAGE'::text));
CREATE POLICY tenant_reads ON public.evidence_refs FOR SELECT USING ((tenant_id IN ( SELECT ledger_grants.tenant_id
   FROM public.ledger_grants)));
CREATE POLICY tenant_reads ON public.ledger_log FOR SELECT USING ((tenant_id IN ( SELECT ledger_grants.tenant_id
   FROM public.ledger_grants)));
CREATE POLICY tenant_reads ON public.ledger_words FOR SELECT USING ((tenant_id IN ( SELECT ledger_grants.tenant_id
   FROM public.ledger_grants)));
CREATE POLICY tenant_reads ON public.locked_facts FOR SELECT USING ((tenant_id IN ( SELECT ledger_grants.tenant_id
   FROM public.ledger_grants)));
CREATE POLICY tenant_writes ON public.evidence_refs USING ((tenant_id IN ( SELECT ledger_grants.tenant_id
   FROM public.ledger_grants
  WHERE ledger_grants.writes)));
CREATE POLICY tenant_writes ON public.ledger_log USING ((tenant_id IN ( SELECT ledger_grants.tenant_id
   FROM public.ledger_grants
  WHERE ledger_grants.writes)));
CREATE POLICY tenant_writes ON public.ledger_words USING ((tenant_id IN ( SELECT ledger_grants.tenant_id
   FROM public.ledger_grants
  WHERE ledger_grants.writes)));
CREATE POLICY tenant_writes ON public.locked_facts USING ((tenant_id IN ( SELECT ledger_grants.tenant_id
   FROM public.ledger_grants
  WHERE ledger_grants.writes)));
GRANT SELECT ON TABLE public.ledger_format TO PUBLIC;
GRANT SELECT ON TABLE public.ledger_grants TO PUBLIC;
