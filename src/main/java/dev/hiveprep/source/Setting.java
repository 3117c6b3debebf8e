package dev.hiveprep.source;

/** A name and its value, as a hive-site.xml, a properties file or a launcher gives them. */
public record Setting(String name, Text value) {}
