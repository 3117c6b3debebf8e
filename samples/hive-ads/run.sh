#!/usr/bin/env bash
# Keeps one hour of impressions. On a cluster's primary node: run.sh 2009-04-13 08
set -euo pipefail
cd "$(dirname "$0")"

day=$1
hour=$2
next="$day $hour:00 UTC + 1 hour"

hive -f impressions.q \
  -d SAMPLE=s3://elasticmapreduce/samples/hive-ads \
  -d OUTPUT=s3://my-bucket/output \
  -d DAY="$day" -d HOUR="$hour" \
  -d NEXT_DAY="$(date -ud "$next" +%F)" -d NEXT_HOUR="$(date -ud "$next" +%H)"
