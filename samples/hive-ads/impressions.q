-- Keeps one hour of the impressions that came from one site.
-- hiveprep: params SAMPLE, OUTPUT, DAY, HOUR, NEXT_DAY, NEXT_HOUR
SOURCE lib/ad-tables.q;
SET hivevar:REFERRER=twitter.com;

CREATE EXTERNAL TABLE IF NOT EXISTS referred (shown_at TIMESTAMP, ad STRING, browser STRING)
PARTITIONED BY (day STRING, hour STRING)
LOCATION '${OUTPUT}/referred';

INSERT OVERWRITE TABLE referred PARTITION (day = '${DAY}', hour = '${HOUR}')
SELECT from_unixtime(CAST(requestBeginTime AS BIGINT) DIV 1000), adId, userAgent
FROM ad_log
WHERE dt >= '${DAY}-${HOUR}-00'
  AND dt < '${NEXT_DAY}-${NEXT_HOUR}-00'
  AND referrer = '${REFERRER}';
