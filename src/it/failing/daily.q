SELECT * FROM clicks WHERE dt = '${DAYS}';
SELECT ids FROM clicks;
