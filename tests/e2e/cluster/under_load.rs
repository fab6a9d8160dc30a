//! Three nodes fail in every way while a crowd plays through all of them. `Ledger` checks the promises.

use crate::support::*;

/// Waits until the fault will have something to hit.
async fn until_busy(cluster: &Cluster, node: usize) {
    let has_matches = async || (cluster.claims_of(node).await > 0).then_some(());
    eventually("the node has matches", has_matches).await;
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn the_promises_hold_as_nodes_are_killed_frozen_and_restarted_and_redis_is_too() {
    let crowd = Crowd::endure(&mut Cluster::of(3).await, async |crowd, cluster| {
        until_busy(cluster, 0).await;
        cluster.take_out(0);
        cluster.nodes[0].kill().await;
        cluster.until_without_matches(0).await;
        cluster.relaunch(0).await;
        crowd.makes_moves(100).await;

        until_busy(cluster, 1).await;
        cluster.nodes[1].signal("STOP").await;
        cluster.take_out(1);
        cluster.until_without_matches(1).await;
        // What it has in memory falls behind, and requests wait in its sockets.
        sleep_ms(1000).await;
        cluster.nodes[1].signal("CONT").await;
        cluster.put_back(1);
        until_busy(cluster, 1).await;
        crowd.makes_moves(100).await;

        tokio::join!(cluster.redis.kill(), crowd.is_refused());
        cluster.redis.launch().await;
        crowd.makes_moves(100).await;
        cluster.redis.ask::<()>("FLUSHALL").await;

        for node in 0..3 {
            until_busy(cluster, node).await;
            cluster.take_out(node);
            cluster.nodes[node].stop().await;
            assert_eq!(cluster.claims_of(node).await, 0);
            cluster.relaunch(node).await;
            crowd.makes_moves(50).await;
        }
    })
    .await;
    assert!(crowd.resender.cut_off.get() > 0, "too calm to show anything");
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn play_resumes_on_every_node_after_mysql_was_away_for_longer_than_a_lease() {
    let database = TestDatabase::create().await;
    let proxy = Proxy::before(&database).await;
    let mut cluster = Cluster::on(database.into(), 2, &[("DATABASE_URL", &proxy.url)]).await;
    Crowd::endure(&mut cluster, async |crowd, _| {
        let idle = crowd.start_idle_match(6).await;
        proxy.set_cut(true);
        tokio::join!(crowd.is_refused(), sleep_ms(7000));
        proxy.set_cut(false);
        crowd.end_idle_match(idle).await;
    })
    .await;
    assert_eq!(cluster.database.count("nodes").await, 2);
}
