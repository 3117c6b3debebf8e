SOURCE src/main/hive/setup.q;
SELECT '${RELEASE}' FROM clicks WHERE dt = '${DAY}';
