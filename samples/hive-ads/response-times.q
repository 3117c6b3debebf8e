-- How long each host takes to answer, from tab-separated request logs.
-- hiveprep: params INPUT, OUTPUT
CREATE EXTERNAL TABLE IF NOT EXISTS requests (host STRING, began_ms BIGINT, ended_ms BIGINT)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t'
LOCATION '${INPUT}';

INSERT OVERWRITE DIRECTORY '${OUTPUT}/response-times'
SELECT host, count(*), avg(took), percentile(took, 0.99), max(took)
FROM (SELECT host, ended_ms - began_ms AS took FROM requests) timed
GROUP BY host;
