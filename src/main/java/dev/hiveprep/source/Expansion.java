package dev.hiveprep.source;

/**
 * One replacement of a Hive reference by its value.
 *
 * @param name what stood between the braces, with its namespace
 * @param site the reference in the user's statement
 * @param definedAt the flag, SET or launcher line that gave the value
 */
public record Expansion(String name, Span site, Span definedAt) {}
