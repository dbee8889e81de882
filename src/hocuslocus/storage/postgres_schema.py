"""The tables and statements of the PostgreSQL store."""

from hocuslocus.storage.store import FORMAT

ENTRIES, PRESENCE = "hocus_locus_entries", "hocus_locus_presence"  # channels
LEASE = 10  # seconds

# Any number that is ours: of several processes that start together, one makes the tables.
SETUP_LOCK = int.from_bytes(b"HoLo")

TABLES = f"""
CREATE SCHEMA IF NOT EXISTS hocus_locus;
CREATE TABLE hocus_locus.format (version integer NOT NULL);
INSERT INTO hocus_locus.format VALUES ({FORMAT});
CREATE TABLE hocus_locus.rooms (
    id text PRIMARY KEY, code text UNIQUE, at integer NOT NULL, used timestamptz NOT NULL
);
CREATE TABLE hocus_locus.entries (
    room text REFERENCES hocus_locus.rooms ON DELETE CASCADE,
    at integer,
    entry text NOT NULL,
    PRIMARY KEY (room, at)
);
CREATE UNLOGGED TABLE hocus_locus.leases (
    room text, process text, devices integer[] NOT NULL, until timestamptz NOT NULL,
    PRIMARY KEY (room, process)
);
"""

# Each write is one statement, and so one transaction and one round trip.
CREATE = """
WITH room AS (
    INSERT INTO hocus_locus.rooms VALUES ($1, $2, cardinality($3::text[]) - 1, now()) RETURNING id
)
INSERT INTO hocus_locus.entries SELECT id, n - 1, entry FROM room, unnest($3) WITH ORDINALITY AS _(entry, n)
RETURNING at
"""

APPEND = f"""
WITH room AS (
    UPDATE hocus_locus.rooms
    SET at = at + cardinality($3::text[]), used = now(), code = CASE WHEN $4 THEN NULL ELSE code END
    WHERE id = $1 AND at = $2 - 1
    RETURNING id, at
), saved AS (
    INSERT INTO hocus_locus.entries
    SELECT id, $2 + n - 1, entry FROM room, unnest($3) WITH ORDINALITY AS _(entry, n)
)
SELECT at, pg_notify('{ENTRIES}', id || ' ' || at) FROM room
"""

READ = "SELECT entry FROM hocus_locus.entries WHERE room = $1 AND at >= $2 ORDER BY at"
FIND = "SELECT id FROM hocus_locus.rooms WHERE code = $1"

PURGE = """
WITH lapsed AS (
    DELETE FROM hocus_locus.leases
    WHERE ctid IN (SELECT ctid FROM hocus_locus.leases WHERE until < now() FOR UPDATE SKIP LOCKED)
)
DELETE FROM hocus_locus.rooms WHERE id IN (
    SELECT id FROM hocus_locus.rooms
    WHERE used < now() - make_interval(secs => $1)
        OR code IS NOT NULL AND used < now() - make_interval(secs => $2)
    LIMIT 100 FOR UPDATE SKIP LOCKED
) RETURNING id
"""

# $1 is this process and $2 is [{room, devices}]. A lease is rewritten when it changes or is half spent.
MEET = f"""
WITH here AS (
    SELECT here.room, here.devices, lease.until, here.devices <> coalesce(lease.devices, '{{}}') AS changed
    FROM jsonb_to_recordset($2::jsonb) AS here(room text, devices integer[])
    LEFT JOIN hocus_locus.leases AS lease ON lease.room = here.room AND lease.process = $1
), ended AS (
    DELETE FROM hocus_locus.leases
    WHERE process = $1 AND room IN (SELECT room FROM here WHERE devices = '{{}}')
), renewed AS (
    INSERT INTO hocus_locus.leases
    SELECT room, $1, devices, now() + interval '{LEASE} s' FROM here
    WHERE devices <> '{{}}' AND (changed OR until < now() + interval '{LEASE * 0.7} s')
    ON CONFLICT (room, process) DO UPDATE SET devices = excluded.devices, until = excluded.until
)
SELECT
    here.room,
    coalesce(rooms.at, -1),
    ARRAY(
        SELECT unnest(devices) FROM hocus_locus.leases
        WHERE room = here.room AND process <> $1 AND until > now()
    ),
    CASE WHEN changed THEN pg_notify('{PRESENCE}', here.room) END
FROM here LEFT JOIN hocus_locus.rooms ON rooms.id = here.room
"""
