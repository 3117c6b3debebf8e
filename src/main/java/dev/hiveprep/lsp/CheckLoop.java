package dev.hiveprep.lsp;

import dev.hiveprep.job.editor.LiveCheck;
import dev.hiveprep.report.InternalFault;
import dev.hiveprep.source.InputException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.eclipse.lsp4j.jsonrpc.CancelChecker;
import org.eclipse.lsp4j.jsonrpc.CompletableFutures;
import org.jspecify.annotations.Nullable;

/**
 * Does all the server's work on one thread, in the order of its messages. An edit cancels the check
 * in hand.
 */
final class CheckLoop {
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(
          work -> {
            Thread daemon = new Thread(work, "hiveprep-lsp");
            daemon.setDaemon(true);
            return daemon;
          });
  private final LiveCheck check;
  private final Publisher publisher;
  private final Set<Path> edited = new HashSet<>();
  private Future<?> refresh = CompletableFuture.completedFuture(null);

  CheckLoop(LiveCheck check, Publisher publisher) {
    this.check = check;
    this.publisher = publisher;
  }

  void edit(Path file, @Nullable String text) {
    change(
        live -> {
          live.edit(file, text);
          edited.add(file);
        });
  }

  void change(Consumer<LiveCheck> change) {
    refresh.cancel(true);
    thread.execute(() -> change.accept(check));
    refresh = thread.submit(this::refresh);
  }

  /** What keeps a request from being answered is among the findings already. */
  <T> CompletableFuture<T> ask(BiFunction<LiveCheck, Publisher, T> question, T otherwise) {
    return CompletableFutures.computeAsync(
        thread,
        (CancelChecker request) -> {
          request.checkCanceled();
          try {
            return question.apply(check, publisher);
          } catch (InputException e) {
            return otherwise;
          }
        });
  }

  void stop() {
    thread.shutdownNow();
  }

  private void refresh() {
    try {
      publisher.publish(check.update(), edited);
      edited.clear();
    } catch (CancellationException supersededByAnEdit) {
      return;
    } catch (InputException e) {
      publisher.publish(Set.of(), List.of(e.getMessage()));
    } catch (RuntimeException | VirtualMachineError e) {
      publisher.publish(Set.of(), List.of("<server>: " + InternalFault.describe(e)));
    }
  }
}
