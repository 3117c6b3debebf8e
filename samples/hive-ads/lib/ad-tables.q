-- Amazon's sample of advertising logs: one JSON record for each advertisement shown.
ADD JAR ${SAMPLE}/libs/jsonserde.jar;

CREATE EXTERNAL TABLE IF NOT EXISTS ad_log (
  requestBeginTime STRING,
  requestEndTime   STRING,
  adId             STRING,
  referrer         STRING,
  userAgent        STRING
)
PARTITIONED BY (dt STRING)
ROW FORMAT SERDE 'com.amazon.elasticmapreduce.JsonSerde'
WITH SERDEPROPERTIES ('paths' = 'requestBeginTime, requestEndTime, adId, referrer, userAgent')
LOCATION '${SAMPLE}/tables/impressions';

MSCK REPAIR TABLE ad_log;
