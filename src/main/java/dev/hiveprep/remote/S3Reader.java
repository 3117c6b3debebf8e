package dev.hiveprep.remote;

import dev.hiveprep.client.AwsAccess;
import dev.hiveprep.source.InputException;
import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.SourceReader;
import dev.hiveprep.source.UserEnvironment;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads objects with the user's own AWS CLI, so that every way of signing in works as it does. */
public final class S3Reader {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(30);
  private static final int MAX_COMPLAINT_BYTES = 1 << 16;

  private final SourceReader reader;
  private final List<String> command = new ArrayList<>();
  private final Map<String, String> environment;
  private final Duration timeLimit;

  /** The endpoint is null for Amazon's own. */
  public S3Reader(SourceReader reader, AwsAccess access, @Nullable String endpoint) {
    this(reader, access, endpoint, "aws", TIME_LIMIT);
  }

  S3Reader(
      SourceReader reader,
      AwsAccess access,
      @Nullable String endpoint,
      String program,
      Duration timeLimit) {
    this.reader = reader;
    this.timeLimit = timeLimit;
    this.environment = access.environment();
    command.add(program);
    addOption("--profile=", access.profile());
    addOption("--region=", access.region());
    addOption("--endpoint-url=", endpoint);
  }

  private void addOption(String option, @Nullable String value) {
    if (value != null) {
      command.add(option + value);
    }
  }

  /** True for the schemes that Hadoop has for S3. */
  public static boolean isS3(String uri) {
    return uri.startsWith("s3://") || uri.startsWith("s3a://") || uri.startsWith("s3n://");
  }

  /** Reads an object, under the size limit of a file. The result is named by its URI. */
  public SourceFile read(String uri) throws S3Exception {
    if (!isS3(uri)) {
      throw new S3Exception("it is no s3:// URI", false);
    }
    // Hadoop's old form has keys before the bucket, which must not reach a list of processes.
    String object = "s3://" + folded(uri.replaceFirst("^s3[an]?://([^/:]*:[^@]*@)?", ""));
    if (!object.matches("(?s)s3://[^/]+/.*[^/]")) {
      throw new S3Exception("it names a bucket or a folder, not an object", true);
    }
    Process process = start(object);
    try {
      return download(object, process);
    } catch (TimeoutException e) {
      throw new S3Exception("the AWS CLI gave no answer in " + timeLimit.toSeconds() + " s", false);
    } catch (ExecutionException e) {
      String cause = e.getCause() instanceof InputException bad ? bad.getMessage() : null;
      throw new S3Exception(
          cause == null ? "the AWS CLI could not be read" : cause.replace(object + ":", "it"),
          false);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new S3Exception("the download was interrupted", false);
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }

  /** Hadoop's Path takes {@code //}, {@code .} and {@code ..} out of a key before S3 sees it. */
  private static String folded(String bucketAndKey) {
    List<String> kept = new ArrayList<>();
    for (String part : bucketAndKey.split("/", -1)) {
      if (part.equals("..") && kept.size() > 1) {
        kept.remove(kept.size() - 1);
      } else if (kept.isEmpty() || !(part.isEmpty() || part.equals("."))) {
        kept.add(part);
      }
    }
    return String.join("/", kept) + (bucketAndKey.endsWith("/") ? "/" : "");
  }

  private Process start(String object) throws S3Exception {
    List<String> words = new ArrayList<>(command);
    words.addAll(List.of("s3", "cp", object, "-"));
    ProcessBuilder builder = UserEnvironment.process(words);
    builder.environment().putAll(environment);
    builder.environment().put("AWS_CLI_AUTO_PROMPT", "off");
    try {
      Process process = builder.start();
      process.getOutputStream().close();
      return process;
    } catch (IOException e) {
      throw new S3Exception("the AWS CLI (aws) is not installed, or not on the PATH", false);
    }
  }

  private SourceFile download(String object, Process process)
      throws S3Exception, InterruptedException, ExecutionException, TimeoutException {
    long deadline = System.nanoTime() + timeLimit.toNanos();
    Future<byte[]> complaint =
        inBackground(() -> process.getErrorStream().readNBytes(MAX_COMPLAINT_BYTES));
    SourceFile file =
        await(inBackground(() -> reader.read(object, process.getInputStream())), deadline);
    if (await(process.onExit(), deadline).exitValue() != 0) {
      throw failure(new String(await(complaint, deadline), StandardCharsets.UTF_8));
    }
    return file;
  }

  private static <T> Future<T> inBackground(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    Thread thread = new Thread(task, "aws-output");
    thread.setDaemon(true);
    thread.start();
    return task;
  }

  private static <T> T await(Future<T> result, long deadline)
      throws InterruptedException, ExecutionException, TimeoutException {
    return result.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
  }

  private static S3Exception failure(String complaint) {
    if (mentions(complaint, "(404)", "(NoSuchKey)", "(NoSuchBucket)")) {
      return new S3Exception("no such key, or no such bucket", true);
    }
    String cause;
    if (mentions(complaint, "Unable to locate credentials", "Partial credentials")) {
      cause = "the AWS CLI found no credentials";
    } else if (mentions(complaint, "(403)", "(AccessDenied)")) {
      cause = "access is denied (S3 says so for a missing key too, to those who can't list it)";
    } else if (mentions(complaint, "(ExpiredToken)", "has expired", "SSO Token")) {
      cause = "the credentials have expired; sign in again";
    } else if (mentions(complaint, "Could not connect", "Connect timeout")) {
      cause = "the AWS CLI could not connect to S3";
    } else {
      String said = complaint.strip();
      String lastLine = said.substring(said.lastIndexOf('\n') + 1);
      cause = lastLine.isEmpty() ? "the AWS CLI failed" : "the AWS CLI says: " + lastLine;
    }
    return new S3Exception(cause, false);
  }

  private static boolean mentions(String complaint, String... signs) {
    return Stream.of(signs).anyMatch(complaint::contains);
  }
}
