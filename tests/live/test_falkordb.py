import pytest

import memlab

pytestmark = pytest.mark.filterwarnings("ignore")


def test_groups_are_read_together_or_by_name_and_keep_apart(graphiti, plan):
    graphiti.add("ana", job := "Works at Northwind Labs")
    graphiti.add("episodes-of-ben", "Left Northwind Labs in May 2016")
    report = memlab.audit(graphiti.address)
    assert (report.total, list(report.by_writer), report.fields["owner"]) == (2, ["chat"], "group_id")
    assert memlab.audit(graphiti.address, table="ana").total == 1
    memlab.plan_repair(graphiti.address, plan, overwrite=True)
    assert memlab.apply_repair(graphiti.address, plan).written == 1
    assert "valid_to" not in graphiti.own(job)


def test_overwrite_gives_graphiti_its_own_end_in_utc(graphiti, plan):
    graphiti.add("ana", stay := "Lived in Osaka until April 2016")
    memlab.plan_repair(graphiti.address, plan, overwrite=True, tz="Asia/Tokyo", table="ana")
    memlab.apply_repair(graphiti.address, plan)
    assert graphiti.own(stay)["invalid_at"].isoformat() == "2016-04-01T00:00:00+00:00"


def test_the_servers_limit_on_a_result_hides_no_edge(graphiti, plan):
    graphiti.client.select_graph("ana").query(
        "UNWIND range(101, 350) AS n CREATE ()-[:RELATES_TO {uuid: toString(n), group_id: toString(n), "
        "fact: 'Moved to Ghent on 2 August 2015', created_at: '2025-10-14T16:05:30.' + toString(n)}]->()"
    )
    memlab.plan_repair(graphiti.address, plan)
    assert memlab.apply_repair(graphiti.address, plan).written == 250


def test_a_user_who_may_not_write_can_audit(graphiti, plan):
    graphiti.add("ana", "Moved to Ghent on 2 August 2015")
    rights = "reader on >SEKRET2 ~* +info +graph.list +graph.ro_query"
    graphiti.client.execute_command("ACL", "SETUSER", *rights.split())
    address = graphiti.address.replace("falkor://:SEKRET", "redis://reader:SEKRET2")
    assert memlab.plan_repair(address, plan).rows == 1
    with pytest.raises(memlab.InputError, match="no permissions"):
        memlab.apply_repair(address, plan)


def test_mistakes_in_the_address_are_named(graphiti):
    for address, problem in {
        graphiti.address: "holds no graph",
        f"{graphiti.address}/ana": "choose one with --table",
        graphiti.address.replace("SEKRET", "WRONG"): "invalid username-password pair",
    }.items():
        with pytest.raises(memlab.InputError, match=problem):
            memlab.audit(address)
    assert graphiti.client.list_graphs() == []
